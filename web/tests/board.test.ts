import assert from 'node:assert/strict';
import { test } from 'node:test';

import type { LegalRoute } from '../src/api/types';
import { pickCell } from '../src/board/entry';
import { transitionBetween } from '../src/board/transition';

function legal(move: string, ...route: number[]): LegalRoute {
  return { move, route, changes: null };
}

void test('the last cell of a multi-jump is enough, unless two moves end there', () => {
  const [left, right, long] = [
    legal('left', 0, 1, 5),
    legal('right', 0, 2, 5),
    legal('long', 0, 3, 6),
  ];
  assert.deepEqual(pickCell([left, right, long], [0], 6), { kind: 'complete', move: long });
  assert.deepEqual(pickCell([left, right, long], [0], 5), { kind: 'illegal', steps: [0, 5] });
});

void test('another piece is selected in place of the first, and the same one is put back', () => {
  const routes = [legal('a', 0, 4), legal('b', 1, 5)];
  assert.deepEqual(pickCell(routes, [0], 1), { kind: 'partial', steps: [1] });
  assert.deepEqual(pickCell(routes, [0], 0), { kind: 'partial', steps: [] });
});

void test('both pieces slide in castling, whichever way it was entered', () => {
  for (const route of [
    [0, 2],
    [0, 3],
  ]) {
    const { slides, departures } = transitionBetween('K..R', '.RK.', { route });
    assert.deepEqual(slides.sort(), [
      [0, 2],
      [3, 1],
    ]);
    assert.deepEqual(departures, []);
  }
});

void test('jumped pieces go one by one, also when the first jump has been shown', () => {
  const motion = { route: [0, 2, 4, 6], takes: [null, 1, 3, 5] };
  const hops = (before: string) =>
    transitionBetween(before, '......W', motion).departures.map((piece) => piece.hops);
  assert.deepEqual(hops('wb.b.b.'), [0, 1, 2]);
  assert.deepEqual(hops('.bwb.b.'), [0, 0, 1]);
  assert.deepEqual(transitionBetween('.bwb.b.', '......W', motion).slides, [[2, 4, 6]]);
});

void test('a step back slides the piece home, whatever move came before', () => {
  const { slides, arrivals } = transitionBetween('.Q.k', 'Qp.k', { route: [2, 3] });
  assert.deepEqual({ slides, arrivals }, { slides: [[1, 0]], arrivals: [1] });
});
