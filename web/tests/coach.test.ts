import assert from 'node:assert/strict';

import { Server } from './server';
import { PHONE, serverSuite, suite, type World } from './suite';
import type { Tab } from './Tab';

const BEFORE_THE_MATE = ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5'];
const AGAINST_THE_COMPUTER = [{ kind: 'host' }, { kind: 'computer', level: 9 }] as const;
const BACK_RANK = '3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1,d8c8 e2e8 c8e8 e1e8,600,mateIn2';

interface LostGame {
  game: string;
  position?: string;
  moves?: string[];
  order: 'white' | 'black';
  /** Cells to click. The computer's reply to the blunder ends the game. */
  blunder: string;
  answer: string;
}

async function check(tab: Tab, text: string | RegExp) {
  await tab.sees(text);
  await tab.isAccessible();
  await tab.fitsItsWidth();
}

async function loseAndReview(world: World, lost: LostGame, device?: typeof PHONE) {
  const { blunder, ...game } = lost;
  const address = await world.server.newGame({ ...game, players: [...AGAINST_THE_COMPUTER] });
  const tab = await world.open(address, device && { ...device, colorScheme: 'dark' });
  await tab.click(blunder);
  await tab.follow('Review the game');
  await check(tab, 'Turning point');
  return tab;
}

/** The whole loop: a lost game, its review, the drill, and the progress that it leaves. */
async function learn(world: World, lost: LostGame, device?: typeof PHONE) {
  const tab = await loseAndReview(world, lost, device);
  await tab.follow('Practise 1 mistake');
  await check(tab, 'In the game you played');
  await tab.click(lost.blunder);
  await check(tab, 'That is not it');
  await tab.page.locator('.arrow.threat').first().waitFor({ state: 'attached' });
  await tab.press('Try again');
  await tab.click(lost.answer);
  await check(tab, 'Solved!');
  await tab.press('Next puzzle');
  await check(tab, 'That was the last one');
  await tab.follow('Progress');
  await check(tab, '1 mistake in your games · Puzzles solved: 0 of 1');
}

const CHESS: LostGame = {
  game: 'chess',
  position: '3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1',
  order: 'black',
  blunder: 'g8 h8',
  answer: 'd8 d1',
};

suite('the coach', {
  'a lost game of chess leads to a solved drill': (world) => learn(world, CHESS),

  'so does one of draughts, on a phone': (world) =>
    learn(
      world,
      {
        game: 'international',
        position: 'W:W32:B23',
        order: 'white',
        blunder: '32 28',
        answer: '32 27',
      },
      PHONE,
    ),

  'and one of renju': (world) =>
    learn(world, {
      game: 'renju',
      position: '15/15/15/15/15/15/7ooo5/6oxxxx4/15/15/15/15/15/15/x14 w',
      order: 'white',
      blunder: 'o1',
      answer: 'l8',
    }),

  async 'a review is read by keyboard, pointed at, exported and kept'(world) {
    const tab = await loseAndReview(world, {
      ...CHESS,
      position: undefined,
      moves: BEFORE_THE_MATE,
      blunder: 'g8 f6',
    });
    const { keyboard } = tab.page;
    const graph = tab.page.getByRole('slider', { name: 'Winning chances' });
    await tab.hears(/^After Nf6, Qxf7#/);
    await keyboard.press('Home');
    await tab.sees('The game turned at 3… Nf6??');
    await graph.click({
      position: { x: ((await graph.boundingBox())?.width ?? 0) * (2 / 7), y: 9 },
    });
    await tab.hears('Black: pawn from e7 to e5');
    assert.equal(await graph.getAttribute('aria-valuenow'), '2');
    await keyboard.press('End');
    await keyboard.press('ArrowUp');
    await tab.finds('f7', 'pawn');

    const better = tab.page.getByRole('group', { name: 'Better' }).getByRole('button');
    await better.first().press('Enter');
    await tab.finds('g8', 'knight');
    await keyboard.press('ArrowRight');
    await better.nth(1).and(tab.page.locator('[aria-current=true]')).waitFor();
    await keyboard.press('Escape');
    await tab.finds('f6', 'knight');

    assert.match((await tab.download('Download the annotated game')).toString(), /Nf6 \$4/);

    await world.server.restart();
    await tab.open('#/library');
    await tab.follow(/^Review /);
    await tab.sees('Turning point');
  },

  async 'a review shows its progress, and can be cancelled'({ server, open }) {
    const moves = Array.from({ length: 100 }, () => 'Nf3 Nf6 Ng1 Ng8').join(' ');
    await server.importGames(`1. ${moves} *`);
    const tab = await open('#/review/1');
    await check(tab, 'Reviewing the game');
    await tab.press('Cancel');
    await check(tab, 'The review was cancelled');
    await tab.press('Start again');
    await tab.page.getByRole('progressbar').waitFor();
    if (server instanceof Server) {
      await server.kill();
      await check(tab, 'Damoku does not answer');
    }
  },

  async 'an imported game asks whose mistakes to drill'({ server, open }) {
    await server.importGames(`[Black "<b>Ben"]\n1. ${BEFORE_THE_MATE.join(' ')} Nf6 Qxf7# 1-0`);
    const tab = await open('#/review/1');
    await tab.press('Practise the mistakes');
    await tab.confirm('<b>Ben');
    await tab.sees('In the game you played Nf6');
    await tab.press('Show the solution');
    await check(tab, 'The solution');
    await tab.follow('See the review');
    await tab.sees('Turning point');
  },

  async 'it names a threat, warns of a blunder, and hints in three stages'({ server, open }) {
    const tab = await open(await server.newGame({ game: 'chess', moves: BEFORE_THE_MATE }));
    await tab.press('What is the threat?');
    await tab.sees(/White has a threat: Qxf7#/);
    await tab.press('Warn me');
    await tab.ready('g8').press('Enter');
    await tab.cell('f6').press('Enter');
    await check(tab, 'Are you sure of Nf6?');
    await tab.page.keyboard.press('Enter');
    await tab.finds('g8', 'knight');
    await tab.cell('f6').and(tab.page.locator(':focus')).waitFor();

    await tab.type('Nf6');
    await tab.press('Why?');
    await tab.sees(/^After Nf6, Qxf7#/);
    await tab.press('Play it');
    await tab.sees('White to move');
    await tab.press('Hint');
    await tab.button('Show where').waitFor();
    assert.equal(await tab.page.locator('.arrow').count(), 0);
    await tab.press('Show where');
    await tab.sees('Move the queen on h5.');
    await tab.press('Show the move');
    await tab.sees(/^Qxf7#/);
    await tab.click('h5 f7');
    await tab.sees('White wins');
  },

  async 'a Lichess file is imported, and a new player has puzzles'({ open }) {
    const tab = await open('#/progress', PHONE);
    await check(tab, 'No pattern shows yet');
    await tab.press('Import puzzles');
    const buffer = Buffer.from(`FEN,Moves,Rating,Themes\n${BACK_RANK}\nnonsense,e2e4,900,\n`);
    await tab.page
      .getByLabel('Lichess puzzle files')
      .setInputFiles({ name: 'puzzles.csv', mimeType: 'text/csv', buffer });
    await check(tab, '1 puzzle added. 1 row could not be read.');
    await tab.open('#/drills?game=gomoku');
    await tab.sees('Find the best move');
    await tab.press('Hint');
    await tab.press('Show where');
    await check(tab, 'Look at column');
    await tab.press('Skip');
    await tab.button('Hint').waitFor();
  },
});

serverSuite('the coach, in a game by link', {
  async 'a guest has no coach'({ server, open }) {
    const address = await server.newGame({
      game: 'tictactoe',
      moves: ['b2'],
      players: [{ kind: 'host' }, { kind: 'guest' }],
      order: 'black',
    });
    const guest = await open(await server.guestLink(address));
    await guest.press('Close');
    assert.equal(await guest.page.getByRole('group', { name: 'Coach' }).count(), 0);
    await guest.press('Resign');
    await guest.confirm('Resign');
    await guest.sees(/ resigned$/);
    assert.equal(await guest.page.getByText('Review the game').count(), 0);
  },
});
