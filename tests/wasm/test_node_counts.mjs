// `damoku bench` has the same signature in WebAssembly, in a fiber.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { startInNode } from './modules.mjs';
import { finish, startTrial } from './start.mjs';

const SLICE_MS = 1;

test('every engine searches the same nodes as it does natively', async () => {
  const output = execFileSync(process.env.DAMOKU_NATIVE, ['bench', '--json'], { encoding: 'utf8' });
  const rows = output.trim().split('\n').map(JSON.parse).slice(0, -1);
  const module = await startInNode('tests/wasm/trials');
  const count = (game) => parseInt(finish(startTrial(module, 'bench', game), SLICE_MS).text);
  assert.ok(rows.length > 1);
  assert.deepEqual(
    rows.map(({ game }) => [game, count(game)]),
    rows.map(({ game, nodes }) => [game, nodes]),
  );
});
