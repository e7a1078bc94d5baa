import assert from 'node:assert/strict';

import type { Entry, GameState } from '../src/api/types';
import type { Host } from './Host';
import { standaloneSuite } from './suite';
import type { Tab } from './Tab';

const AGAINST_THE_COMPUTER = [{ kind: 'host' }, { kind: 'computer', level: 2 }] as const;

const entriesOf = async (host: Host) =>
  (await host.ask<{ games: Entry[] }>('/library?limit=200')).games;

/** In the page: keeps a transaction open, as a long import does. */
async function holdStorage(milliseconds: number) {
  const opening = indexedDB.open('damoku');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const states = opening.result.transaction('state', 'readwrite').objectStore('state');
  for (const end = Date.now() + milliseconds; Date.now() < end;) {
    await new Promise((resolve) => (states.count().onsuccess = resolve));
  }
}

standaloneSuite('two tabs share one library', {
  async 'both show one game, whichever plays on'({ server, open }) {
    const address = await server.newGame({ game: 'chess', players: [...AGAINST_THE_COMPUTER] });
    const first = await open(address);
    const second = await first.openBeside(address);
    for (const [tab, from, to] of [
      [first, 'g1', 'f3'],
      [second, 'b1', 'c3'],
      [first, 'a1', 'b1'],
    ] as const) {
      await tab.page.bringToFront();
      await tab.click(`${from} ${to}`);
      await first.finds(to, '');
      await first.ready('h2').waitFor();
      await second.finds(to, to === 'b1' ? 'rook' : 'knight');
      await second.ready('h2').waitFor();
    }
    assert.deepEqual(
      (await entriesOf(server)).map(({ plies }) => plies),
      [6],
    );
  },

  async 'a running clock reads the same in a second tab, and after a reload'({ server, open }) {
    const clock = { base_ms: 600_000, increment_ms: 0 };
    const address = await server.newGame({ game: 'chess', clock });
    const first = await open(address);
    await first.click('e2 e4');
    await first.sees('9:56');
    const reading = async ({ page }: Tab) => {
      const state = JSON.parse(String(await server.requestIn(page, '/games/1'))) as GameState;
      return state.clock.readings_ms[1] ?? Infinity;
    };
    assert.ok((await reading(await first.openBeside(address))) < 599_000);
    await first.page.reload();
    assert.ok((await reading(first)) < 599_000);
  },

  async 'a clock stands still while another tab holds the library'({ server, open }) {
    const clock = { base_ms: 6000, increment_ms: 0 };
    const playing = await open(await server.newGame({ game: 'tictactoe', clock }));
    const busy = await playing.openBeside('#/library');
    await busy.sees('Library');
    await server.act('#/game/1', await moveTo('b2'));
    await busy.page.evaluate(holdStorage, 7000);
    assert.equal((await server.act('#/game/1', await moveTo('a1'))).outcome, null);

    async function moveTo(text: string) {
      const { stamp } = await server.ask<GameState>('/games/1');
      return { action: 'move', stamp, text } as const;
    }
  },

  async 'what both write at once is all kept'({ server, open }) {
    const first = await open('#/library');
    const second = await first.openBeside('#/library');
    const ROUNDS = 15;
    await Promise.all(
      [first, second].map(async ({ page }, side) => {
        for (let round = 0; round < ROUNDS; round++) {
          await server.requestIn(page, '/library/import', `[White "${side}-${round}"]\n1. e4 *`);
        }
      }),
    );
    await second.page.close();
    await server.restart();
    assert.equal((await entriesOf(server)).length, 2 * ROUNDS);
    // A backup is made only of a library that passes SQLite's own check.
    await server.request('/library/backup');
  },

  async 'a game that one deletes is gone from the other'({ server, open }) {
    const playing = await open(await server.newGame({ game: 'renju', moves: ['h8'] }));
    await playing.finds('h8', '');
    const tidying = await playing.openBeside('#/library');
    await tidying.press(/^Delete /);
    await tidying.confirm('Delete');
    await playing.sees(/has been deleted|has no game/);
  },
});
