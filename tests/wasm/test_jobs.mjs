// Each kind of job in the app's own module says the same if it pauses at every poll.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Service } from './service.mjs';

const HOST = { kind: 'host' };

/** Starts a game in which the computer acts first, or after the moves. */
function play(service, line, level, order = 'first') {
  const players = [{ kind: 'computer', level }, HOST];
  const { id } = service.ask('POST', '/games', { ...line, players, order });
  return service.listen(`/games/${id}/events`).at(-1);
}

function advise(service, line, text) {
  const { id } = service.ask('POST', '/games', { ...line, players: [HOST, HOST] });
  service.ask('POST', `/games/${id}/hint`);
  service.ask('POST', `/games/${id}/threat`);
  service.ask('POST', `/games/${id}/warning`, { text });
}

function reviewAndDrill(service, file) {
  service.ask('POST', '/library/import', file);
  const { review } = service.listen('/library/1/review', { side: 'both' }).at(-1);
  assert.ok(review.drills > 0);
  const { drill } = service.ask('GET', '/drills/next', '', { own: '1' });
  const { attempt, legal } = drill;
  service.ask('POST', `/drills/${drill.id}`, { action: 'hint', attempt });
  service.ask('POST', `/drills/${drill.id}`, { action: 'answer', route: legal[0].route, attempt });
}

const JOBS = {
  'moves at weak and full levels'(service) {
    for (const game of ['chess', 'international', 'turkish', 'canadian', 'renju', 'tictactoe']) {
      for (const level of [2, 7, 12]) {
        assert.equal(play(service, { game }, level).moves.length, 1);
      }
    }
  },
  'the lines of mates'(service) {
    const position = '6k1/5ppp/8/8/8/8/1Q6/KR6 w - - 0 1';
    assert.equal(play(service, { game: 'chess', position }, 12).moves.length, 1);
    const moves = ['h8', 'a1', 'h9', 'a3', 'i10', 'a5', 'j10', 'a7'];
    assert.equal(play(service, { game: 'gomoku', moves }, 12, 'black').moves.length, 9);
  },
  'a long search for captures'(service) {
    const kings =
      '3,5,7,10,12,14,17,20,23,26,28,30,31,32,33,35,37,39,42,44,46,48,49,50,51,53,55,58,60';
    const position = `B:WK22,K54:B${kings.replace(/\d+/g, 'K$&')}`;
    const line = { game: 'turkish', position, players: [HOST, HOST] };
    service.ask('POST', `/games/${service.ask('POST', '/games', line).id}/hint`);
    // It looks at the clock within a node, and must pause there too.
    assert.ok(!service.pauses || service.mostLooks < 20, `${service.mostLooks} looks in a slice`);
  },
  'swaps and offered points'(service) {
    for (const [game, opening] of [
      ['gomoku', 'swap2'],
      ['renju', 'taraguchi10'],
    ]) {
      const line = { game, options: { opening } };
      const { moves } = play(service, line, 12);
      const next = play(service, { ...line, moves: moves.map(({ move }) => move) }, 12);
      assert.ok(next.moves.length > moves.length);
    }
  },
  'hints, threats and warnings'(service) {
    advise(service, { game: 'chess', moves: ['e4', 'e5', 'Qh5', 'Nc6', 'Bc4'] }, 'Nf6');
    advise(service, { game: 'international', moves: ['32-28', '17-22', '28x17'] }, '11x22');
    advise(service, { game: 'gomoku', moves: ['h8', 'a1', 'h9', 'a3', 'h10'] }, 'a5');
  },
  minesweeper(service) {
    const { id, stamp } = service.ask('POST', '/games', { game: 'minesweeper', players: [HOST] });
    service.ask('POST', `/games/${id}/actions`, { action: 'move', stamp, route: [40] });
    service.ask('POST', `/games/${id}/hint`);
  },
  'an analysis'(service) {
    const position = '6k1/5ppp/8/8/8/8/1Q6/KR6 w - - 0 1';
    const reports = service.listen('/analysis', {}, { game: 'chess', position, lines: 3, tag: 1 });
    assert.ok(reports.at(-1).done);
  },
  'a review, its drills and their answers'(service) {
    reviewAndDrill(service, '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0');
  },
};

for (const [name, job] of Object.entries(JOBS)) {
  test(name, async () => {
    const steady = await Service.start({ pauses: false });
    const pausing = await Service.start({ pauses: true });
    job(steady);
    job(pausing);
    assert.deepEqual(pausing.answers, steady.answers);
    // The solver of minesweeper is quick, and never pauses.
    assert.ok(pausing.slices > steady.slices || name === 'minesweeper');
  });
}
