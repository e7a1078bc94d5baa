import assert from 'node:assert/strict';

import type { NewGame } from '../src/api/types';
import { suite } from './suite';
import type { Tab } from './Tab';

const AGAINST_THE_COMPUTER: NewGame['players'] = [{ kind: 'host' }, { kind: 'computer', level: 1 }];
const PINNED = '4r1k1/8/8/8/8/8/4N3/4K2R w - - 0 1';

const refusal = (tab: Tab) => tab.page.locator('.remark[data-kind=refusal]');
const card = (tab: Tab) => tab.page.getByRole('region', { name: 'Result' });

suite('at the board', {
  async 'a piece that cannot move says why when dragged, as when clicked'({ server, open }) {
    const cases = [
      [await server.newGame({ game: 'chess', position: PINNED }), 'e2', 'c3'],
      [await server.newGame({ game: 'chess' }), 'e7', 'e5'],
      [await server.newGame({ game: 'international', position: 'W:W37,50:B32,12' }), '50', '45'],
      [`#/analysis?game=chess&position=${PINNED}`, 'e2', 'c3'],
    ] as const;
    for (const [address, from, to] of cases) {
      const tab = await open(address);
      await tab.page.locator('.cell.open').first().waitFor();
      await tab.cell(from).click();
      const reason = await refusal(tab).textContent();
      await tab.page.reload();
      await tab.page.locator('.cell.open').first().waitFor();
      await tab.cell(from).dragTo(tab.cell(to));
      assert.equal(await refusal(tab).textContent(), reason);
      await tab.page.close();
    }
  },

  async 'a drop on a piece of the same side is refused with a reason'({ server, open }) {
    const tab = await open(await server.newGame({ game: 'chess' }));
    await tab.drag('g1', 'e2');
    await refusal(tab).getByText(/e2/).waitFor();
  },

  async 'a refusal goes when the game ends'({ server, open }) {
    const address = await server.newGame({ game: 'chess', position: PINNED });
    const tab = await open(address);
    await tab.ready('h1').waitFor();
    await tab.cell('e2').click();
    await refusal(tab)
      .getByText(/pinned/)
      .waitFor();
    await tab.press('Resign');
    await tab.confirm('Resign');
    await card(tab).waitFor();
    assert.equal(await refusal(tab).count(), 0);
  },

  async 'a move that is entered at once after the last is played after the reply'(world) {
    const game = { game: 'chess', players: AGAINST_THE_COMPUTER };
    const tab = await world.open(await world.server.newGame(game));
    await tab.click('e2 e4');
    await tab.cell('g1').click();
    await tab.cell('f3').click();
    await tab.hears('White: knight from g1 to f3');
  },

  async 'a promotion is chosen on its square, at either end'({ server, open }) {
    const position = '8/1P5k/8/8/8/8/K5p1/8 w - - 0 1';
    const tab = await open(await server.newGame({ game: 'chess', position }));
    async function liesOn(choice: string, cell: string) {
      const [one, other] = [
        await tab.button(choice).boundingBox(),
        await tab.cell(cell).boundingBox(),
      ];
      assert.ok(one && other && Math.hypot(one.x - other.x, one.y - other.y) < 2, cell);
    }
    await tab.drag('b7', 'b8');
    await liesOn('Queen', 'b8');
    await liesOn('Knight', 'b5');
    await tab.isAccessible();
    await tab.page.keyboard.press('f');
    await liesOn('Knight', 'b5');
    await tab.page.keyboard.press('ArrowUp');
    await tab.page.keyboard.press('Enter');
    await tab.finds('b8', 'rook, White');
    await tab.click('g2 g1');
    await liesOn('Queen', 'g1');
    await liesOn('Bishop', 'g3');
  },

  async 'a win says so over the board, and then beside it'({ server, open }) {
    const position = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
    const tab = await open(
      await server.newGame({ game: 'chess', position, players: AGAINST_THE_COMPUTER }),
    );
    for (const dismiss of [
      () => tab.press('Look at the board'),
      () => tab.page.keyboard.press('Escape'),
    ]) {
      await tab.click('a1 a8');
      await card(tab).getByRole('heading', { name: 'You win' }).waitFor();
      await card(tab).getByText('Checkmate').waitFor();
      await card(tab).getByRole('link', { name: 'Review the game' }).waitFor();
      await tab.isAccessible();
      await dismiss();
      await card(tab).waitFor({ state: 'detached' });
      await tab.sees('You win');
      await tab.button('Rematch').waitFor();
      await tab.press('Undo');
    }
  },

  async 'a result is worded for whoever reads it'({ server, open }) {
    const named: NewGame['players'] = [{ kind: 'host', name: 'Ana' }, { kind: 'host' }];
    const players = AGAINST_THE_COMPUTER;
    const cases: [Partial<NewGame>, string, string][] = [
      [
        { game: 'international', position: 'W:W37:B32', players: named },
        '37 28',
        'Ana wins: All the opposing pieces are taken',
      ],
      [
        { game: 'international', position: 'W:W37:B28', players },
        '37 32',
        'You lose: All your pieces are taken',
      ],
      [
        { game: 'antidraughts', position: 'W:W37:B28', players },
        '37 32',
        'You win: Every piece has been given away',
      ],
      [
        { game: 'chess', position: 'k7/8/8/1Q6/8/8/8/K7 w - - 0 1', players },
        'b5 b6',
        'Draw: Stalemate',
      ],
    ];
    for (const [game, clicks, result] of cases) {
      const tab = await open(await server.newGame(game));
      await tab.click(clicks);
      await tab.hears(result);
      await tab.page.close();
    }
  },

  async 'the second click on Rematch does not land on the new board'({ server, open }) {
    const moves = ['a1', 'a2', 'b1', 'b2'];
    const tab = await open(await server.newGame({ game: 'tictactoe', moves }));
    await tab.click('c1');
    await tab.press('Rematch');
    await tab.ready('c1').waitFor();
    await tab.page.mouse.down({ clickCount: 2 });
    await tab.page.mouse.up({ clickCount: 2 });
    await tab.click('a3');
    await tab.hears('X: ');
    await tab.finds('a3', 'cross');
  },

  async 'the second click on a button does not land on its dialog'({ server, open }) {
    const tab = await open('#/');
    await tab.button(/^Chess The classic/).dblclick();
    await tab.press('Start the game');
    await tab.ready('e2').waitFor();
    await tab.open(await server.newGame({ game: 'chess', moves: ['e4'] }));
    await tab.sees('Black to move');
    await tab.press('Resign');
    await tab.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).hover();
    await tab.page.mouse.down({ clickCount: 2 });
    await tab.page.mouse.up({ clickCount: 2 });
    await tab.confirm('Cancel');
  },

  async 'an opening is listed in words, with each stone under its colour'({ server, open }) {
    const moves = 'h8 h9 i8 swap g7 offer2 stay a1 b1 a1 c1 d1'.split(' ');
    const tab = await open(
      await server.newGame({ game: 'renju', options: { opening: 'soosorv8' }, moves }),
    );
    const columnOf = async (name: string) => (await tab.button(name).boundingBox())?.x;
    for (const stone of ['i8', 'a1', 'd1']) {
      assert.equal(await columnOf(stone), await columnOf('h8'));
    }
    for (const stone of ['g7', 'c1']) {
      assert.equal(await columnOf(stone), await columnOf('h9'));
    }
    for (const address of ['#/game/1', '#/analysis/1', '#/review/1']) {
      await tab.open(address);
      await tab.page.reload();
      await tab.sees('2 fifth moves to be offered');
      await tab.sees('b1 offered as the fifth move');
      assert.doesNotMatch((await tab.page.locator('.sheet').textContent()) ?? '', /offer2|stay/);
    }
  },

  async 'a game is found by its other names, and its rules ask for no typing'({ open }) {
    const tab = await open('#/');
    await tab.button(/^English draughts .*Checkers/).waitFor();
    const names = {
      checkers: 'English draughts',
      'noughts and crosses': 'Tic-tac-toe',
      'tic tac toe': 'Tic-tac-toe',
      fischer: 'Chess960',
      PORTUGUÉSE: 'Spanish draughts',
      freestyle: 'Gomoku',
    };
    for (const [wanted, title] of Object.entries(names)) {
      await tab.page.getByLabel('Find a game').fill(wanted);
      await tab.page.locator('.game-card strong').first().getByText(title).waitFor();
    }
    await tab.press(/^Gomoku/);
    await tab.page.getByText('How to play').click();
    const rules = await tab.page.getByRole('dialog').locator('details').innerText();
    assert.match(rules, /Swap2/);
    assert.doesNotMatch(rules, /type|offer10/i);
  },

  async 'an address whose id is no number gives a plain page'({ server, open }) {
    await server.newGame({ game: 'chess', moves: ['e4'] });
    const tab = await open('#/');
    const ids = ['abc', '-1', '1.0', '0x1', '1e0', '0', '9'.repeat(30)];
    for (const page of ['game/', 'review/', 'analysis/', 'drills?from=']) {
      for (const id of page === 'analysis/' ? ids : [...ids, '']) {
        await tab.open('#/nowhere');
        await tab.sees('There is no such page');
        await tab.open(`#/${page}${id}`);
        await tab.sees('There is no such game');
      }
    }
  },
});
