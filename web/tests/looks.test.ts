import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';

import { shows } from './fit';
import { PHONE, serverSuite, suite, type World } from './suite';

const MOST_SCRIPT_BYTES = 150_000;

async function tour({ server, open }: World, device: Parameters<World['open']>[1]) {
  const clock = { base_ms: 600_000, increment_ms: 0 };
  const game = await server.newGame({ game: 'chess', moves: ['e4', 'd5', 'exd5'], clock });
  const tab = await open('#/', device);
  async function check(text: string | RegExp) {
    await tab.sees(text);
    await tab.isAccessible();
    await tab.fitsItsWidth();
  }

  await check('Carry on playing');
  await tab.press(/^Renju/);
  await check('Start the game');
  await tab.open(game);
  await check('exd5');
  await tab.open('#/analysis?game=english&moves=11-15');
  await tab.sees(/^Depth/);
  await check('11-15');
}

suite('every page is accessible and fits', {
  'on a desktop, in the light theme': (world) => tour(world, { colorScheme: 'light' }),
  'on a phone, in the dark theme': (world) => tour(world, { ...PHONE, colorScheme: 'dark' }),

  async 'on a desktop, a game ends above the foot of the window'({ server, open }) {
    const clock = { base_ms: 600_000, increment_ms: 0 };
    const tab = await open(await server.newGame({ game: 'chess', moves: ['e4'], clock }));
    await tab.ready('e7').waitFor();
    await shows(tab, 'desktop', '.board', '.clock', '.status h2', '.move-input');
  },
});

serverSuite('the server’s page', {
  async 'has a small script'({ server }) {
    const script = await fetch(`${server.address}/app.js`);
    assert.ok(script.ok);
    assert.ok(gzipSync(await script.text()).length < MOST_SCRIPT_BYTES);
  },
});
