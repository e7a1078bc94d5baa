import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after } from 'node:test';

import axe from 'axe-core';
import { games, load } from 'damoku';
import type { DamokuBoard } from 'damoku/board';
import { buildSync } from 'esbuild';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';

import { launchChromium } from '../../../web/tests/browser';
import { examples } from './examples';
import { Site } from './Site';
import { PROJECT, test } from './support';

declare const board: DamokuBoard;
declare const heard: string[];

const SCRIPT = '<script type="module" src="damoku/board.js"></script>';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

await load();
const site = await new Site(join(PROJECT, 'node_modules')).start();
const browser = await launchChromium();
after(() => browser.close());

/** Fails too if the page throws. `heard` gets the boards' events. */
async function visit(
  html: string,
  act: (page: Page) => Promise<unknown>,
  how?: BrowserContextOptions,
) {
  const page = await browser.newPage({ reducedMotion: 'reduce', ...how });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.text().includes('Policy') && faults.push(message.text()));
  await page.addInitScript(`window.heard = [];
    for (const type of ['start', 'move', 'undo', 'end', 'error']) addEventListener(type, ({ detail: d }) =>
      heard.push([type, d?.by, d?.by !== 'computer' && d?.notation, d?.winner, d?.ending, d?.code].filter(Boolean).join(' ')), true)`);
  site.page = html;
  site.asked.length = 0;
  try {
    await page.goto(site.address);
    await act(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

const one = (attributes: string) =>
  `${SCRIPT}<damoku-board id="board" ${attributes}></damoku-board>`;
const cell = (within: Page | Locator, name: string) =>
  within.getByRole('gridcell', { name: new RegExp(`^${name},`) });
const sees = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).first().waitFor();

async function click(within: Page | Locator, cells: string) {
  for (const name of cells.split(' ')) {
    await cell(within, name).click();
  }
}

async function hears(page: Page, ...events: string[]) {
  await page.waitForFunction((count) => heard.length >= count, events.length);
  assert.deepEqual(await page.evaluate(() => heard.splice(0)), events);
}

async function isAccessible(page: Page) {
  await page.evaluate(axe.source);
  const faults = '({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html)';
  assert.deepEqual(await page.evaluate(`axe.run().then(${faults})`), []);
}

const [firstExample = '', puzzleExample = ''] = examples('html');

test("the manual's board replies, and loads only its own weights when it must", () =>
  visit(firstExample, async (page) => {
    const weights = () => site.asked.filter((path) => /-(nn|words)\.js/.test(path));
    await click(page, 'c3');
    assert.deepEqual(weights(), []);
    await click(page, 'd4');
    await hears(page, 'start', 'move person c3-d4', 'move computer');
    assert.deepEqual(weights(), ['/damoku/files/russian-nn.js']);
    await page.getByRole('button', { name: 'Undo' }).click();
    await hears(page, 'undo');
    await page.getByRole('gridcell', { name: 'c3, man' }).waitFor();
  }));

test("the manual's puzzle is solved by dragging", () =>
  visit(puzzleExample, async (page) => {
    await cell(page, 'a1').dragTo(cell(page, 'a8'));
    await hears(page, 'start', 'move person Ra8#', 'end white checkmate');
    await sees(page, 'Ra8# White wins: checkmate');
    await sees(page, /You win: checkmate/i);
  }));

test('the keyboard promotes, and keeps its place', () =>
  visit(one('position="8/8/8/8/8/k7/4p3/K7 b - - 0 1"'), async (page) => {
    await cell(page, 'e2').waitFor();
    for (const key of 'Tab ArrowDown ArrowDown Enter Escape Enter ArrowDown Enter'.split(' ')) {
      await page.keyboard.press(key);
    }
    await page.getByRole('group').waitFor();
    await isAccessible(page);
    await page.keyboard.press('Enter');
    await hears(page, 'start', 'move person e1=Q#', 'end black checkmate');
    await cell(page, 'e1').and(page.locator(':focus')).waitFor();
  }));

test("it leaves the page's keys, styles and storage alone", () =>
  visit(one(''), async (page) => {
    await cell(page, 'e2').waitFor();
    const escape =
      "new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true })";
    assert.equal(await page.evaluate(`document.body.dispatchEvent(${escape})`), true);
    const traces = () => [
      document.documentElement.getAttributeNames().join(),
      document.styleSheets.length + document.adoptedStyleSheets.length + localStorage.length,
    ];
    assert.deepEqual(await page.evaluate(traces), ['lang', 0]);
  }));

test('a finger plays on a phone, and an illegal move gets its reason', () =>
  visit(
    one('moves="1. e4 e5 2.Nf3 d6 3. Bb5+ Nc6 4. O-O"'),
    async (page) => {
      await cell(page, 'c6').tap();
      await sees(page, 'pinned');
      await cell(page, 'g8').tap();
      await cell(page, 'f6').tap();
      await hears(page, 'start', 'move person Nf6');
      await sees(page, 'Black: knight from g8 to f6');
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    },
    PHONE,
  ));

test('every game is playable, and accessible in both themes', () =>
  visit(`<meta name="color-scheme" content="light dark">${one('level="1"')}`, async (page) => {
    await hears(page, 'start');
    const families = new Set<string>();
    for (const { name, family, seats } of games()) {
      await page.evaluate((game) => void (board.game = game), name);
      await hears(page, 'start');
      while ((await page.evaluate(() => board.moves.length)) === 0) {
        await page.locator('.cell.open').first().click();
      }
      await page.waitForFunction((count) => board.moves.length >= count, seats);
      await page.evaluate(() => heard.splice(0));
      for (const colorScheme of families.has(family) ? [] : (['dark', 'light'] as const)) {
        await page.emulateMedia({ colorScheme });
        await isAccessible(page);
      }
      families.add(family);
    }
  }));

test('the computer chooses a colour under an opening rule, and plays on', () =>
  visit(one('game="gomoku" options="size=9 opening=swap2" level="1"'), async (page) => {
    await click(page, 'e5 a1 f5');
    await page.waitForFunction(() => board.moves.length > 3);
    await sees(page, 'Your turn');
  }));

test('boards in one page keep their own games and languages', () =>
  visit(
    `${one('lang="de"')}<p lang="es-MX"><damoku-board game="tictactoe"></damoku-board></p>
    <damoku-board lang="fr"></damoku-board>`,
    async (page) => {
      const boards = page.locator('damoku-board');
      await click(boards.nth(0), 'g1 f3');
      await click(boards.nth(2), 'g1');
      await cell(boards.nth(0), 'a1').focus();
      await boards.nth(0).getByRole('gridcell', { name: 'f3, Springer, Weiß' }).waitFor();
      await boards.nth(2).getByRole('gridcell', { name: 'g1, knight, White' }).waitFor();
      await sees(boards.nth(1), 'Nueva partida');
      await isAccessible(page);
      await page.evaluate(() => void (board.lang = 'en'));
      await sees(boards.nth(0), 'White: knight from g1 to f3');
    },
  ));

test('pasted movetext gives the moves of its main line', () =>
  visit(one('moves="1. e4 e5 1-0"'), async (page) => {
    const after = (given: object) =>
      page.evaluate(async (given) => {
        await Object.assign(board, given).ready;
        return board.moves.join(' ');
      }, given);
    assert.equal(await after({}), 'e2e4 e7e5');
    const moves = '1. d4! {a (good) start} 1... d5 $1 (1... f5 (1... e6) 2. g3) 2. c4?! 1/2-1/2';
    assert.equal(await after({ moves }), 'd2d4 d7d5 c2c4');
    assert.equal(await after({ game: 'international', moves: '1. 32-28 2-0' }), '32-28');
  }));

test('attributes and properties are live', () =>
  visit(`${one('moves="e4"')}<script>board.flipped = true</script>`, async (page) => {
    const corner = () => page.getByRole('gridcell').first().getAttribute('aria-label');
    await hears(page, 'start');
    assert.match(String(await corner()), /^h1/);
    await page.evaluate(
      () => Object.assign(board, { level: 1, side: 'white', flipped: false }).ready,
    );
    await hears(page, 'move computer');
    assert.match(String(await corner()), /^a8/);

    const position = 'W:W18:B14';
    await page.evaluate(
      (position) => Object.assign(board, { position, game: 'english', level: null }).ready,
      position,
    );
    assert.deepEqual(await page.evaluate(() => [board.position, board.moves]), [position, []]);
    await assert.rejects(
      page.evaluate(() => board.play('18-15')),
      /capture/,
    );
    await page.evaluate(() => board.play('18x9'));
    assert.equal((await page.evaluate(() => heard.splice(0)))[1], 'move script 18x9');

    await page.evaluate(() => board.setAttribute('game', 'chesss'));
    await hears(page, 'error bad-argument');
    await page.getByRole('alert').getByText('chesss').waitFor();
    await page.evaluate(() => Object.assign(board, { game: 'chess', readonly: true }).ready);
    await click(page, 'e2 e4');
    assert.deepEqual(await page.evaluate(() => board.moves), []);
  }));

test('a reply waits while the board is out of the page, and ends with its game', () =>
  visit(one('level="1"'), async (page) => {
    const counts = await page.evaluate(async () => {
      const own = board;
      const other = Object.assign(document.createElement('damoku-board'), { level: 1 });
      document.body.append(other);
      const exchange = async () => {
        await other.restart().then(() => other.play('e4'));
        await new Promise((resolve) => other.addEventListener('move', resolve, { once: true }));
      };
      await own.play('e4').then(() => own.restart());
      await exchange();
      const afterRestart = own.moves.length;
      await own.play('e4');
      own.remove();
      await exchange();
      const whileOut = own.moves.length;
      document.body.append(own);
      await new Promise((resolve) => own.addEventListener('move', resolve));
      return [afterRestart, whileOut, own.moves.length];
    });
    assert.deepEqual(counts, [0, 1, 2]);
  }));

test('weights that do not arrive are reported, and can be fetched again', () =>
  visit(one('level="1"'), async (page) => {
    await page.route(/chess-nn/, (route) => route.abort(), { times: 1 });
    await click(page, 'e2 e4');
    await hears(page, 'start', 'move person e4', 'error system');
    await page.getByRole('button', { name: 'Try again' }).click();
    await hears(page, 'move computer');
  }));

test('it works from another origin, under a strict policy', async () => {
  const other = await new Site(join(PROJECT, 'node_modules')).start();
  site.policy = `default-src 'none'; script-src ${other.address} 'wasm-unsafe-eval'`;
  await visit(one('level="1" side="black"').replace('src="', `src="${other.address}/`), (page) =>
    hears(page, 'start', 'move computer'),
  ).finally(() => (site.policy = undefined));
});

test('it works through a bundler, where the board and the library share one module', () => {
  const contents = `import 'damoku/board'; import { load } from 'damoku';
    load().then(async ({ Game, Engine }) => {
      const game = await board.toGame();
      if (game instanceof Game) board.play((await new Engine().search(game, { depth: 3 })).best);
    });`;
  const outfile = join(PROJECT, 'node_modules/bundle.js');
  const stdin = { contents, resolveDir: PROJECT };
  assert.deepEqual(buildSync({ stdin, bundle: true, minify: true, outfile }).warnings, []);
  const html =
    '<damoku-board id="board" moves="f3 e5 g4"></damoku-board><script src="bundle.js"></script>';
  return visit(html, (page) => hears(page, 'start', 'move script Qh4#', 'end black checkmate'));
});

test('the library works in a worker', () =>
  visit('', async (page) => {
    const script = `import { load } from '${site.address}/damoku/index.js';
      const { Game, Engine } = await load();
      postMessage((await new Engine().search(new Game('renju'), { level: 2 })).best);`;
    const best = await page.evaluate((script) => {
      const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
      return new Promise((resolve, reject) => {
        const worker = new Worker(address, { type: 'module' });
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = reject;
      });
    }, script);
    assert.match(String(best), /^[g-i][7-9]$/); // a weak level picks one of these at random
  }));
