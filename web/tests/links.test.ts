import assert from 'node:assert/strict';

import type { NewGame } from '../src/api/types';
import { bothWays, showsWithBoard } from './fit';
import type { Server } from './server';
import { serverSuite } from './suite';
import type { Tab } from './Tab';

const BY_LINK: Partial<NewGame> = {
  game: 'chess',
  players: [
    { kind: 'host', name: 'Ana' },
    { kind: 'guest', name: 'Ben' },
  ],
};

const isAt = (tab: Tab, id: number) => tab.page.waitForURL(new RegExp(`#/game/${id}\\b`));

/** Ends the game, and gives the address of its rematch. */
async function playAgain(server: Server, address: string): Promise<string> {
  await server.act(address, { action: 'resign' });
  await server.act(await server.guestLink(address), { action: 'rematch' });
  return `#/game/${(await server.act(address, { action: 'accept' })).rematch?.id}`;
}

serverSuite(
  'an offer on a small phone',
  bothWays<Server>({
    async 'shows with the board, and so do its answers'(world, device) {
      const clock = { base_ms: 600_000, increment_ms: 0 };
      const address = await world.server.newGame({ ...BY_LINK, clock, moves: ['e4', 'e5'] });
      const link = await world.server.guestLink(address);
      const host = await world.open(address, device);
      const offer = ['.status h2', '.status [role=alert]', '.status .button'];
      await host.ready('g1').waitFor();
      for (const action of ['draw', 'undo'] as const) {
        await world.server.act(link, { action });
        await showsWithBoard(host, `offer-${action}`, ...offer);
        await host.press('Ablehnen');
        await showsWithBoard(host, `offer-${action}-declined`, '.status .note');
      }
      await world.server.act(link, { action: 'resign' });
      await world.server.act(link, { action: 'rematch' });
      await showsWithBoard(host, 'offer-rematch', ...offer, '.game-over :is(h2, .button)');
    },

    async 'and so does the news of a swap'({ server, open }, device) {
      const address = await server.newGame({
        ...BY_LINK,
        game: 'renju',
        options: { opening: 'taraguchi10' },
        moves: 'h8 stay h9 stay i8 swap'.split(' '),
      });
      const asked = await open(address, device);
      await showsWithBoard(asked, 'swapped', '.status .note', '.status > p');
    },
  }),
);

serverSuite('games by link', {
  async 'each reads the result from their own side'({ server, open }) {
    const address = await server.newGame({ ...BY_LINK, moves: ['e4', 'e5'] });
    const [seatLink = '', watchLink = ''] = await server.links(address);
    const [host, guest, spectator] = [
      await open(address),
      await open(seatLink),
      await open(watchLink),
    ];
    await spectator.sees('You are watching');
    await server.act(seatLink, { action: 'resign' });
    await host.hears('You win: Ben resigned');
    await guest.hears('You lose: You resigned');
    await spectator.hears('Ana wins: Ben resigned');
  },

  async 'everyone follows each rematch, and only the host can go back'({ server, open }) {
    const address = await server.newGame(BY_LINK);
    const [seatLink = '', watchLink = ''] = await server.links(address);
    const host = await open(address);
    const guest = await open(seatLink);
    const spectator = await open(watchLink);
    for (const next of [2, 3]) {
      await host.press('Resign');
      await host.confirm('Resign');
      await guest.press('Rematch');
      await host.press('Accept');
      await Promise.all([host, guest, spectator].map((tab) => isAt(tab, next)));
    }
    await host.click('e2 e4');
    await spectator.finds('e4', 'pawn');
    await spectator.sees('You are watching');
    await guest.sees('Your turn');

    await guest.page.goBack();
    assert.equal(guest.page.url(), 'about:blank');
    await host.page.goBack();
    await host.sees('Go to the next game');
    await isAt(host, 2);
  },

  async 'the first link opens the latest game, also after a restart'({ server, open }) {
    const first = await server.newGame(BY_LINK);
    const links = await server.links(first);
    let latest = first;
    // More games than the server keeps in memory.
    for (let id = 1; id < 70; id++) {
      latest = await playAgain(server, latest);
    }
    await server.restart();

    const [guest, spectator] = [await open(links[0] ?? ''), await open(links[1] ?? '')];
    await guest.click('d2 d4');
    for (const tab of [guest, spectator]) {
      await tab.finds('d4', 'pawn');
      await isAt(tab, 70);
      await tab.page.reload();
      await tab.finds('d4', 'pawn');
      await tab.page.goBack();
      assert.equal(tab.page.url(), 'about:blank');
    }

    const host = await open(first);
    await host.sees('You resigned');
    await isAt(host, 1);
    await host.follow('Go to the next game');
    await host.sees('You resigned');
    await isAt(host, 2);
  },

  async 'the clock waits for a friend who has not come'({ server, open }) {
    const waiting = 'The clock waits until Ben opens the link.';
    const address = await server.newGame({
      ...BY_LINK,
      clock: { base_ms: 300_000, increment_ms: 0 },
    });
    const host = await open(address);
    await host.click('e2 e4');
    await host.hears(waiting);
    await server.restart();
    await host.page.reload();
    await host.sees(waiting);
    assert.equal(await host.page.locator('.clock.ticking').count(), 0);

    await open(await server.guestLink(address));
    await host.page.locator('.table-top .clock.ticking').waitFor();
    assert.equal(await host.page.locator('main').getByText(waiting).count(), 0);
  },
});
