import assert from 'node:assert/strict';

import type { NewGame } from '../src/api/types';
import { bothWays, photograph, shows, showsWithBoard } from './fit';
import { suite } from './suite';
import type { Tab } from './Tab';

const TURN = '.status h2';
const ANSWERS = '.answers > .button';
const REFUSAL = '.remark[data-kind=refusal]';
const NAMES = '.player .clipped';
const BEFORE_THE_MATE = ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5'];

const NAMED: Partial<NewGame> = {
  clock: { base_ms: 5_400_000, increment_ms: 0 },
  players: [
    { kind: 'host', name: 'Maximiliane Wolkenstein-Berg' },
    { kind: 'host', name: 'Ben' },
  ],
};

/** Each opening rule, up to each kind of question that it asks. */
const QUESTIONS = [
  ['swap2', 'h8 a1 i8'],
  ['soosorv8', 'h8 h9 i8 stay g7'],
  ['soosorv8', 'h8 h9 i8 stay g7 offer8'],
  ['taraguchi10', 'h8 stay h9 stay i8 stay g7'],
] as const;

async function everyGame(tab: Tab): Promise<string[]> {
  await tab.open('#/library');
  const options = tab.page.locator('.filters select').first().locator('option:not([value=""])');
  await options.first().waitFor({ state: 'attached' });
  return options.evaluateAll((all) => all.map((option) => (option as HTMLOptionElement).value));
}

/** The board of the page before has gone by then. */
async function visit(tab: Tab, address: string) {
  const before = await tab.page.locator('main > *').first().elementHandle();
  await tab.open(address);
  await before?.waitForElementState('hidden');
}

suite(
  'on a small phone',
  bothWays({
    async 'every game shows its board, its clocks and the turn'({ server, open }, device) {
      const tab = await open('#/', device);
      const names = await everyGame(tab);
      assert.ok(names.length > 20);
      const games: Partial<NewGame>[] = [
        ...names.map((game) => ({ game, ...(game === 'minesweeper' ? {} : NAMED) })),
        { game: 'gomoku', options: { size: 22 }, moves: ['k11', 'l12'], ...NAMED },
        { game: 'minesweeper', options: { difficulty: 'expert' }, moves: ['o8'] },
        { game: 'minesweeper', options: { width: 8, height: 30, mines: 30 } },
      ];
      for (const game of games) {
        await visit(tab, await server.newGame(game));
        const name = [game.game, ...Object.values(game.options ?? {})].join('-');
        await showsWithBoard(tab, name, TURN, '.clock');
      }
    },

    async 'a long clock leaves room for a level or a colour'({ server, open }, device) {
      const tab = await open('#/', device);
      const cases: [NewGame['players'], string[]][] = [
        [
          [{ kind: 'host' }, { kind: 'computer', level: 12 }],
          ['Stufe 12', 'Du'],
        ],
        [
          [{ kind: 'host' }, { kind: 'host' }],
          ['Schwarz', 'Weiß'],
        ],
      ];
      for (const [players, names] of cases) {
        await visit(tab, await server.newGame({ game: 'chess', ...NAMED, players }));
        await showsWithBoard(tab, `names-${names[0]}`, NAMES, '.clock');
        assert.deepEqual(await tab.page.locator(NAMES).allTextContents(), names);
      }
    },

    async 'a refusal has room beside the flag'({ server, open }, device) {
      const position = `${Array<string>(8).fill('#'.repeat(8)).join('/')} 1 layout=8${'0'.repeat(15)}`;
      const tab = await open(
        await server.newGame({ game: 'minesweeper', position, moves: ['b8'] }),
        device,
      );
      await tab.ready('c8').waitFor();
      await tab.cell('b8').tap();
      await showsWithBoard(tab, 'flag-refusal', REFUSAL, '.strip [aria-pressed]');
      const words = await tab.page.locator(REFUSAL).boundingBox();
      const strip = await tab.page.locator('.strip').boundingBox();
      assert.ok(words && strip && words.width > 0.75 * strip.width);
    },

    async 'an opening rule shows its question and its buttons'({ server, open }, device) {
      const tab = await open('#/', device);
      for (const [index, [opening, moves]] of QUESTIONS.entries()) {
        const game = { game: 'renju', options: { opening }, moves: moves.split(' '), ...NAMED };
        await visit(tab, await server.newGame(game));
        await showsWithBoard(tab, `question-${index}`, TURN, '.status [role=status]', ANSWERS);
      }
      await tab.cell('a1').tap();
      await showsWithBoard(tab, 'question-refused', REFUSAL, ANSWERS);
    },

    async 'a refusal, a hint, a warning and the result show'({ server, open }, device) {
      const game = { game: 'chess', moves: BEFORE_THE_MATE, ...NAMED };
      const tab = await open(await server.newGame(game), device);
      await tab.ready('g8').waitFor();
      const before = await tab.page.locator('.board').boundingBox();
      await tab.cell('f7').tap();
      await showsWithBoard(tab, 'refusal', TURN, REFUSAL);
      assert.deepEqual(await tab.page.locator('.board').boundingBox(), before);
      await tab.press('Tipp');
      await showsWithBoard(tab, 'hint', '.remark[data-kind=hint]');

      await tab.press('Warne mich');
      await tab.page.reload();
      await tab.page.evaluate(() => scrollTo(0, 0));
      await tab.click('g8 f6');
      await showsWithBoard(tab, 'warning', '.remark[data-kind=warning]', ANSWERS);
      await tab.press('Warum?');
      await showsWithBoard(tab, 'warning-why', '.remark[data-kind=warning]', ANSWERS);
      await tab.page.locator(ANSWERS).last().tap();
      await tab.click('h5 f7');
      await showsWithBoard(tab, 'result', '.game-over :is(h2, p, button, a)');
      await tab.page.locator('.game-over .icon-button').tap();
      await showsWithBoard(tab, 'result-dismissed', TURN, ANSWERS);
    },

    async 'nothing lies under a notch or a home bar'({ server, open }, device) {
      const game = { game: 'renju', options: { opening: 'swap2' }, moves: ['h8', 'a1', 'i8'] };
      const tab = await open(await server.newGame(game), device);
      const { width, height } = device.viewport ?? { width: 0, height: 0 };
      const [across, down] = width > height ? [44, 0] : [0, 44];
      const insets = { left: across, right: across, top: down, bottom: 20 };
      await tab.page.setViewportSize({ width: width + 2 * across, height: height + down + 20 });
      const session = await tab.page.context().newCDPSession(tab.page);
      await session.send('Emulation.setSafeAreaInsetsOverride', { insets });

      await showsWithBoard(tab, 'notch', ANSWERS);
      for (const part of await tab.page
        .locator(`.board, header :is(nav a, button), ${ANSWERS}`)
        .all()) {
        const box = await part.boundingBox();
        assert.ok(box && box.x >= across && box.x + box.width <= across + width + 0.5);
        assert.ok(box.y >= down && box.y + box.height <= down + height + 0.5);
      }
    },

    async 'a promotion shows its pieces'({ server, open }, device) {
      const position = '7k/P6p/8/8/8/8/8/K7 w - - 0 1';
      const tab = await open(await server.newGame({ game: 'chess', position }), device);
      await tab.click('a7 a8');
      await showsWithBoard(tab, 'promotion', '.choice-picker button');
    },

    async 'a large minefield is aimed at, enlarged, and lost'({ server, open }, device) {
      const rows = Array<string>(16).fill('#'.repeat(30)).join('/');
      const position = `${rows} 1 layout=8${'0'.repeat(119)}`;
      const tab = await open(await server.newGame({ game: 'minesweeper', position }), device);
      await tab.ready('a16').tap();
      await tab.page.locator('.cell.aimed').waitFor();
      await showsWithBoard(tab, 'aim', TURN);
      await tab.finds('a16', 'verdeckt');

      await tab.page.locator('.table-words > .icon-button').tap();
      await shows(tab, 'enlarged', '.table-words > .icon-button', TURN);
      assert.ok(((await tab.cell('o8').boundingBox())?.width ?? 0) >= 32);
      await tab.cell('a16').tap();
      await shows(tab, 'mine', '.game-over :is(h2, p, button)');
    },

    async 'a review shows its verdict, and a drill its question and feedback'(world, device) {
      const moves = [...BEFORE_THE_MATE, 'Nf6'];
      await world.server.newGame({ game: 'chess', moves, ...NAMED });
      const tab = await world.open('#/review/1?ply=6', device);
      const stepper = '.table-panel > .toolbar:first-child button';
      await showsWithBoard(tab, 'review', '.verdict > :is(.row, p)', stepper);

      const position = '2r3k1/1q3ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1';
      await world.server.newGame({ game: 'chess', position, moves: ['h3'] });
      await visit(tab, '#/review/2');
      await tab.page.locator('.review-tools a.primary').tap();
      await showsWithBoard(tab, 'drill', '.feedback h2');
      await tab.press('Tipp');
      await showsWithBoard(tab, 'drill-hint', '.remark[data-kind=hint]');
      await tab.click('h2 h3');
      await showsWithBoard(tab, 'drill-wrong', '.feedback[data-kind=wrong]', ANSWERS);
      await tab.page.locator(ANSWERS).tap();
      await tab.click('e2 e8 e1 e8');
      await showsWithBoard(tab, 'drill-solved', '.feedback[data-kind=solved]', ANSWERS);
    },

    async 'the solutions of the puzzles that come with it show'({ open }, device) {
      const tab = await open('#/', device);
      for (const game of ['chess', 'international', 'gomoku']) {
        await visit(tab, `#/drills?game=${game}`);
        await tab.press('Lösung zeigen');
        await showsWithBoard(tab, `solution-${game}`, ANSWERS);
      }
    },

    async 'analysis and the editor show their board and their tools'({ open }, device) {
      const tab = await open('#/analysis?game=chess&moves=e4+e5+Nf3', device);
      await tab.page.locator('.engine-line').first().waitFor();
      await showsWithBoard(tab, 'analysis', '.table-lead p', '.table-panel > .toolbar button');
      await visit(tab, '#/analysis?game=renju&opening=swap2&moves=h8+a1+i8');
      await showsWithBoard(tab, 'analysis-question', '.table-lead p', ANSWERS);
      for (const game of ['chess', 'canadian', 'renju']) {
        await visit(tab, `#/editor?game=${game}`);
        await showsWithBoard(tab, `editor-${game}`, '.palette button', '.note', '.segmented input');
      }
    },

    async 'the depth of an analysis shows in a short language and in a long one'(world, device) {
      for (const locale of ['en', 'es']) {
        const tab = await world.open('#/analysis?game=chess', { ...device, locale });
        await tab.page.locator('.engine-line').first().waitFor();
        await shows(tab, `depth-${locale}`, '.engine-head > .muted');
        await tab.page.close();
      }
    },

    async 'the other pages show their first controls'({ server, open }, device) {
      const tab = await open('#/', device);
      await shows(tab, 'home', 'header :is(nav a, button)', '.game-cards.large button');
      await server.newGame({ game: 'chess', moves: ['e4', 'e5'], ...NAMED });
      await server.newGame({ game: 'english', moves: ['11-15'] });
      await server.newGame({ game: 'gomoku', moves: ['h8'] });
      await tab.page.reload();
      await shows(
        tab,
        'home-unfinished',
        'a.game-card',
        'section:has(a.game-card) :is(h2, button)',
      );
      await tab.page.locator('.game-cards.large button').nth(2).tap();
      await shows(tab, 'new-game', '.new-game > .button', '.dialog-title button');
      await tab.page.keyboard.press('Escape');
      await tab.press('Einstellungen');
      await shows(tab, 'settings', 'dialog select', '.dialog-title button');
      await tab.page.keyboard.press('Escape');
      await tab.open('#/library');
      await shows(tab, 'library', '.library > .row .button', '.entry:first-child > *');
      await tab.open('#/progress');
      await shows(tab, 'progress', '.progress > .row .button', '.figures > :first-child');
      await tab.open('#/drills?own=1');
      await tab.page.locator('.state h2').waitFor();
      await photograph(tab, 'no-drill');
      await tab.fitsItsWidth();
    },
  }),
);
