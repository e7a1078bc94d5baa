import assert from 'node:assert/strict';

import { PHONE, suite } from './suite';

suite('playing', {
  async 'two clicks start a game, the computer replies, and undo takes both moves back'({ open }) {
    const tab = await open('#/', { reducedMotion: 'no-preference' });
    await tab.press('Settings');
    await tab.page.getByRole('switch', { name: 'Sound' }).click();
    await tab.press('Close');
    await tab.press(/^Chess The classic/);
    await tab.press('Start the game');
    await tab.drag('e2', 'e4');
    await tab.hears(/^Black: /);
    await tab.press('Undo');
    await tab.finds('e2', 'pawn, White');
    await tab.press('Hint');
    await tab.press('Show where');
    await tab.page.locator('.arrow.best').first().waitFor({ state: 'attached' });
    await tab.press('Resign');
    await tab.confirm('Resign');
    await tab.sees('You lose');
    await tab.press('Rematch');
    await tab.hears(/^White: /);
    await tab.sees('Your turn');
  },

  async 'a clock needs minutes or an increment, but not both'({ open }) {
    const tab = await open('#/');
    await tab.press(/^Chess The classic/);
    await tab.page.getByLabel('Other').check();
    await tab.page.getByLabel('Minutes each').fill('0');
    const seconds = tab.page.getByRole('spinbutton', { name: 'Seconds a move' });
    await seconds.focus();
    await seconds.and(tab.page.locator(':invalid')).waitFor();
    await seconds.fill('3');
    await seconds.blur();
    assert.equal(await tab.page.locator('input:invalid').count(), 0);

    await tab.press('Start the game');
    await tab.page.locator('.table-bottom .clock').getByText('0:03.0').waitFor();
    await tab.click('e2 e4');
    await tab.hears(/^Black: /);
    await tab.hears('You lose: Your time ran out');
  },

  async 'chess by click, drag and typing, with a refusal, ends in mate'({ server, open }) {
    const tab = await open(await server.newGame({ game: 'chess' }));
    await tab.click('f2');
    await tab.finds('f4', 'empty, possible move');
    await tab.cell('f5').click();
    await tab.page.getByRole('status').getByText(/pawn/).waitFor();
    await tab.click('f2 f3');
    await tab.drag('e7', 'e5');
    await tab.ready('g2').waitFor();
    await tab.type('g4');
    await tab.click('d8 h4');
    await tab.hears('Black wins: Checkmate');
    await tab.finds('e1', 'king, White, in check');
    await tab.press('Previous move');
    await tab.finds('d8', 'queen');
  },

  async 'a pawn is promoted to the piece that is chosen'({ server, open }) {
    const tab = await open(
      await server.newGame({ game: 'chess', position: '7k/P6p/8/8/8/8/8/K7 w - - 0 1' }),
    );
    await tab.click('a7 a8');
    await tab.page.keyboard.press('Escape');
    await tab.finds('a7', 'pawn');
    await tab.click('a7 a8');
    await tab.press('Knight');
    await tab.sees('a8=N');
    await tab.finds('a8', 'knight, White');
  },

  async 'a multi-jump is entered step by step, and wins the draughts game'({ server, open }) {
    const address = await server.newGame({ game: 'international', position: 'W:W37,50:B32,22,12' });
    const tab = await open(address, { reducedMotion: 'no-preference' });
    await tab.finds('37', 'man, White, must capture');
    await tab.click('37 28');
    await tab.finds('28', 'man, White');
    await tab.finds('32', 'man, Black');
    await tab.click('17 8');
    await tab.sees(/White wins/);
    await tab.finds('32', 'empty');
    await tab.page.getByLabel('Captured: man, man, man').waitFor();
  },

  async 'gomoku with a swap is won by touch, where a first tap aims'({ server, open }) {
    const moves = ['h8', 'a1', 'i8'];
    const tab = await open(
      await server.newGame({ game: 'gomoku', options: { opening: 'swap2' }, moves }),
      PHONE,
    );
    await tab.button('Swap colours').tap();
    for (const point of ['a2', 'j8', 'a3', 'k8', 'a4', 'l8']) {
      await tab.ready(point).tap();
      await tab.cell(point, 'empty').tap();
      await tab.finds(point, 'stone');
    }
    await tab.sees(/Black wins/);
    await tab.finds('h8', 'stone, Black, winning line');
    await tab.fitsItsWidth();
  },

  async 'minesweeper is won with a flag, a hint and a chord'({ server, open }) {
    const position = '####/#1##/#### 1 layout=800';
    const tab = await open(await server.newGame({ game: 'minesweeper', position }));
    await tab.press('Hint');
    await tab.cell('a3').and(tab.page.getByLabel('chance of a mine')).waitFor();
    await tab.cell('a3').dragTo(tab.cell('d1')); // Sliding off the mine must not open it.
    await tab.cell('a3').click({ button: 'right' });
    await tab.finds('a3', 'flag');
    await tab.press('Put or remove a flag');
    await tab.click('d3');
    await tab.finds('d3', 'flag');
    await tab.cell('d3').click();
    await tab.finds('d3', 'covered');
    await tab.click('b2');
    await tab.sees(/You win/);
    await tab.finds('d1', 'empty');
  },

  async 'tic-tac-toe is started and won by keyboard alone'({ open }) {
    const tab = await open('#/');
    const { keyboard } = tab.page;
    async function keys(names: string) {
      for (const name of names.split(' ')) {
        await keyboard.press(name);
      }
    }
    async function tabTo(selector: string, key = 'Tab') {
      const target = tab.page.locator(selector);
      await target.first().waitFor();
      for (
        let presses = 0;
        (await target.and(tab.page.locator(':focus')).count()) === 0;
        presses++
      ) {
        assert.ok(presses < 20, `Tab does not reach ${selector}`);
        await keyboard.press(key);
      }
    }

    await tabTo('button:has-text("Tic-tac-toe")');
    await keys('Enter');
    await tabTo('label:has-text("Computer") input', 'Shift+Tab');
    await keys('ArrowRight');
    await tabTo('button:has-text("Start the game")');
    await keys('Enter');
    await tabTo('[role=gridcell]');
    const turns = {
      b2: 'Enter',
      b3: 'ArrowUp Enter',
      a3: 'ArrowLeft Space',
      c3: 'End Enter',
      c1: 'ArrowDown ArrowDown Enter',
    };
    for (const [cell, presses] of Object.entries(turns)) {
      await tab.ready(cell).waitFor();
      await keys(presses);
      await tab.hears(cell);
    }
    await tab.hears('X wins: three in a row');
  },
});
