// A pause changes no result, and a mistake with fibers traps.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startInNode } from './modules.mjs';
import { finish, startTrial } from './start.mjs';

const EVERY_POLL = 0;
const NEVER = 1e9;
const GAMES = ['chess', 'international', 'turkish', 'canadian', 'renju', 'tictactoe'];

const startTrials = () => startInNode('tests/wasm/trials');

test('searches of the public API that pause at every poll, in turns, end as usual', async () => {
  const module = await startTrials();
  const expected = GAMES.map((game) => finish(startTrial(module, 'api', game), NEVER).text);
  const trials = GAMES.map((game) => startTrial(module, 'api', game));
  const results = GAMES.map(() => null);
  const slices = GAMES.map(() => 0);
  while (results.includes(null)) {
    trials.forEach((resume, index) => {
      slices[index] += results[index] === null;
      results[index] ??= resume(EVERY_POLL);
    });
  }
  assert.deepEqual(results, expected);
  assert.ok(Math.min(...slices) > 10);
});

test('a pause behind a pointer needs its mark', async () => {
  const module = await startTrials();
  assert.equal(finish(startTrial(module, 'marked'), EVERY_POLL).pauses, 1);
  assert.equal(finish(startTrial(module, 'unmarked'), NEVER).pauses, 0);
  assert.throws(() => startTrial(module, 'unmarked')(EVERY_POLL), /unreachable/);
});

test('a stack that overflows traps', async () => {
  const module = await startTrials();
  assert.equal(startTrial(module, 'stack', '1')(NEVER), '');
  assert.throws(() => startTrial(module, 'stack', '3')(NEVER), /unreachable/);
});
