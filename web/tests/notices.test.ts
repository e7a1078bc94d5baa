import assert from 'node:assert/strict';

import type { NewGame } from '../src/api/types';
import { suite } from './suite';

const AGAINST_THE_COMPUTER: NewGame['players'] = [{ kind: 'host' }, { kind: 'computer', level: 9 }];

/** Any move of Black's king completes fifty moves. */
const NEARLY_FIFTY = { game: 'chess', position: '6k1/5pp1/7p/8/8/3Q4/5PPP/6K1 b - - 99 80' };

suite('what the board does not show', {
  async 'the computer swaps colours, and says so'({ server, open }) {
    const swapped = 'Your opponent has swapped colours: you now play White';
    const tab = await open(
      await server.newGame({
        game: 'gomoku',
        options: { opening: 'swap2' },
        players: AGAINST_THE_COMPUTER,
      }),
    );
    await tab.click('h8 a1 i8');
    await tab.hears(swapped);
    await server.restart();
    await tab.page.reload();
    await tab.sees(swapped);
    await tab.click('g8');
    await tab.page.locator('main').getByText(swapped).waitFor({ state: 'detached' });
  },

  async 'a draw is claimed with the move that allows it'({ server, open }) {
    const claim = /^You get the draw with your next move/;
    const tab = await open(
      await server.newGame({ ...NEARLY_FIFTY, players: AGAINST_THE_COMPUTER, order: 'black' }),
    );
    await tab.press('Draw');
    await tab.hears(claim);
    await tab.sees(claim);
    await tab.isAccessible();
    await tab.press('Draw');
    await tab.page.reload();
    await tab.sees(claim);
    await tab.click('g8 h8');
    await tab.hears(/^Draw: Fifty/);
  },

  async 'two people at one screen agree that draw at once'({ server, open }) {
    const tab = await open(await server.newGame(NEARLY_FIFTY));
    await tab.press('Draw');
    await tab.confirm('End in a draw');
    await tab.hears(/^Draw: .*agree/);
    assert.equal(await tab.page.getByText('You get the draw').count(), 0);
  },

  async 'what cannot be saved is not done, and can be done later'({ server, open }) {
    const tab = await open(await server.newGame({ game: 'chess', moves: ['d4', 'd5'] }));
    const refusal = /^That cannot be saved, so it is not done: .|storage is full/;
    await server.whileUnableToSave(async () => {
      for (const target of ['e4', 'e3']) {
        await tab.click(`e2 ${target}`);
        await tab.sees(refusal);
        await tab.finds('e2', 'pawn');
      }
      await tab.press('Undo');
      await tab.page.locator('.toasts').getByText(refusal).waitFor();
      await tab.finds('d5', 'pawn');
    });
    await tab.click('e2 e4');
    await tab.hears('White: pawn from e2 to e4');
    assert.equal(await tab.page.locator('main').getByText(refusal).count(), 0);
    await server.restart();
    await tab.page.reload();
    await tab.finds('e4', 'pawn');
  },

  async 'a game in which only the computer has moved is not kept'({ server, open }) {
    await server.newGame({ game: 'tictactoe', moves: ['b2'] });
    const players = AGAINST_THE_COMPUTER;
    const tab = await open(await server.newGame({ game: 'chess', players, order: 'black' }));
    await tab.ready('e7').waitFor();
    await tab.open('#/library');
    await tab.page.getByRole('list', { name: 'Games' }).waitFor();
    for (const path of ['/library', '/games']) {
      assert.equal((await server.ask<{ games: unknown[] }>(path)).games.length, 1);
    }
  },

  async 'a game with no move is gone once its page is left'({ server, open }) {
    await server.newGame({ game: 'tictactoe', moves: ['b2'] });
    const tab = await open('#/');
    for (let round = 0; round < 3; round++) {
      await tab.press(/^Chess The classic/);
      await tab.press('Start the game');
      await tab.ready('e2').waitFor();
      await tab.page.reload();
      await tab.ready('e2').waitFor();
      await tab.page.goBack();
      await tab.sees('Carry on playing');
      assert.equal(await tab.page.locator('a.game-card').count(), 1);
    }
    await tab.page.goForward();
    await tab.click('e2 e4');
    await tab.hears(/^Black: /);
  },
});
