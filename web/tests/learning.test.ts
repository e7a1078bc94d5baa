import assert from 'node:assert/strict';

import { suite, type World } from './suite';
import type { Tab } from './Tab';

/** Black allows a mate, and White misses it. */
const TWO_MISTAKES = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qf3 Nd4 Qxf6 Qxf6';
const FAILED = 'An earlier answer was wrong, so this attempt counts as failed.';
const HELPED = 'You took a hint, so this does not count as a first try.';

/** Its answer is a mate in two, which White has missed. */
async function openPuzzle({ server, open }: World): Promise<Tab> {
  const position = '2r3k1/1q3ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1';
  await server.newGame({ game: 'chess', position, moves: ['h3'] });
  const tab = await open('#/review/1');
  await tab.follow('Practise 1 mistake');
  return tab;
}

async function showsProgress(tab: Tab, firstTries: string) {
  await tab.follow('Progress');
  await tab.sees(/^1 attempt$/);
  await tab.sees(new RegExp(`^${firstTries}$`));
}

async function chooseInstead(tab: Tab, present: string, next: string) {
  await tab.press('Whose mistakes?');
  const pressed = tab.page.getByRole('dialog').getByRole('button', { pressed: true });
  assert.equal(await pressed.textContent(), present);
  await tab.isAccessible();
  await tab.confirm(next);
  await tab.page.getByRole('dialog').waitFor({ state: 'detached' });
}

suite('what the library remembers of learning', {
  async 'a wrong answer and a right one outlast a restart'(world) {
    const tab = await openPuzzle(world);
    await tab.click('h2 h3');
    await tab.press('Try again');
    await tab.click('e2 e8');
    await tab.sees('The reply is Rxe8');
    await world.server.restart();
    await tab.page.reload();
    await tab.sees('Right so far. Find the next move.');
    await tab.hears(FAILED);
    await tab.finds('e8', 'rook, Black');
    await tab.click('e1 e8');
    await tab.sees('It comes back in 10 minutes.');
    await tab.sees(FAILED);
    await showsProgress(tab, '0%');
  },

  async 'a hint outlasts a reload'(world) {
    const tab = await openPuzzle(world);
    await tab.press('Hint');
    await tab.button('Show where').waitFor();
    await tab.page.reload();
    await tab.sees(HELPED);
    await tab.click('e2 e8 e1 e8');
    await tab.sees('It comes back in 1 day.');
    await tab.sees(HELPED);
    await showsProgress(tab, '0%');
  },

  async 'a reload alone costs nothing'(world) {
    const tab = await openPuzzle(world);
    await tab.click('e2 e8');
    await tab.sees('The reply is Rxe8');
    await tab.page.reload();
    await tab.click('e1 e8');
    await tab.sees('Solved!');
    assert.equal(await tab.page.getByText(FAILED).or(tab.page.getByText(HELPED)).count(), 0);
    await showsProgress(tab, '100%');
  },

  async 'the choice of whose mistakes count is shown, kept and replaced'({ server, open }) {
    await server.importGames(`[White "Ana"]\n[Black "Ben"]\n1. ${TWO_MISTAKES} 0-1`);
    const tab = await open('#/review/1');
    await tab.press('Practise the mistakes');
    await tab.confirm('Ana');
    await tab.sees('White to move');
    await server.restart();
    await tab.page.goBack();
    await chooseInstead(tab, 'Ana', 'Both sides');
    await chooseInstead(tab, 'Both sides', 'Ben');
    await tab.page.reload();
    await chooseInstead(tab, 'Ben', 'Ben');
    await tab.follow('Practise 1 mistake');
    await tab.sees('In the game you played Nf6');
  },

  async 'a review or a choice that cannot be stored says so'({ server, open }) {
    const unsaved = /^The review cannot be kept: ./;
    await server.newGame({ game: 'chess', moves: TWO_MISTAKES.split(' ') });
    const tab = await open('#/');
    await server.whileUnableToSave(async () => {
      await tab.open('#/review/1');
      await tab.sees(unsaved);
      await tab.page.getByRole('slider', { name: 'Winning chances' }).waitFor();
      await tab.press('Whose mistakes?');
      await tab.confirm('Player 2 (Black)');
      await tab.page.getByRole('dialog').getByText(unsaved).waitFor();
      assert.equal(await tab.button('Both sides').getAttribute('aria-pressed'), 'true');
    });
    await tab.confirm('Player 2 (Black)');
    await tab.sees('Practise 1 mistake');
    assert.equal(await tab.page.getByText(unsaved).count(), 0);
  },
});
