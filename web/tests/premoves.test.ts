import assert from 'node:assert/strict';

import type { NewGame } from '../src/api/types';
import type { Server } from './server';
import { PHONE, serverSuite, type World } from './suite';
import type { Tab } from './Tab';

/** The host waits for a guest, whose moves are given as text. */
async function waitForGuest(
  { server, open }: World<Server>,
  game: Partial<NewGame>,
  device?: typeof PHONE,
) {
  const address = await server.newGame({
    game: 'chess',
    players: [{ kind: 'host' }, { kind: 'guest', name: 'Ben' }],
    ...game,
  });
  const link = await server.guestLink(address);
  const host = await open(address, device);
  async function reply(text: string) {
    const { stamp } = await server.act(link, { action: 'name', name: 'Ben' });
    await server.act(link, { action: 'move', stamp, text });
  }
  return { host, link, reply };
}

const early = (tab: Tab, name: string) => tab.cell(name).and(tab.page.locator('.early'));
const planned = (tab: Tab) => tab.page.getByRole('gridcell', { name: /planned move/ });

serverSuite('premoves', {
  async 'by click, drag, keys and text, each is played when the turn comes'(world) {
    const { host, reply } = await waitForGuest(world, {});
    await host.click('e2 e4');
    await host.sees('Black to move');
    await early(host, 'e4').click();
    await host.cell('d5', 'empty, possible move').click();
    await host.sees('Premove: e4 → d5');
    assert.equal(await planned(host).count(), 2);
    await host.isAccessible();
    await reply('d5');
    await host.hears('White: pawn from e4');

    await early(host, 'g1').dragTo(host.cell('f3'));
    await host.sees('Premove: g1 → f3');
    await reply('a6');
    await host.hears('White: knight from g1 to f3');

    await early(host, 'b1').press('Enter');
    await host.cell('c3').press('Enter');
    await host.sees('Premove: b1 → c3');
    await reply('a5');
    await host.hears('White: knight from b1 to c3');

    await host.type('d4');
    await host.sees('Premove: d4');
    await reply('a4');
    await host.hears('White: pawn from d2 to d4');
  },

  async 'one that is cancelled, illegal or overtaken by an undo is not played'(world) {
    const { host, link, reply } = await waitForGuest(world, {});
    await host.click('e2 e4');
    await host.sees('Black to move');
    const ways = [
      () => host.press('Cancel'),
      () => host.page.keyboard.press('Escape'),
      () => host.cell('a5').click(),
      () => host.cell('a5').click({ button: 'right' }),
    ];
    for (const cancel of ways) {
      await early(host, 'd2').dragTo(host.cell('d4'));
      await host.sees('Premove: d2 → d4');
      await cancel();
      await planned(host).first().waitFor({ state: 'detached' });
    }
    await early(host, 'e4').dragTo(host.cell('e5'));
    await reply('e5');
    await host.sees('Your premove was not legal.');

    await host.click('g1 f3');
    await host.sees('Black to move');
    await early(host, 'd2').dragTo(host.cell('d4'));
    await host.press('Undo');
    await host.sees('You have asked to take a move back.');
    await world.server.act(link, { action: 'accept' });
    await host.ready('g1').waitFor();
    await host.finds('d2', 'pawn');
  },

  async 'a piece stays in the hand, and a promotion is chosen ahead'(world) {
    const { host, reply } = await waitForGuest(world, {
      position: '7k/P6p/8/8/8/8/8/K7 w - - 0 1',
    });
    await host.click('a1 a2');
    await host.sees('Black to move');
    await early(host, 'a2').click();
    await reply('h6');
    await host.click('a3');
    await host.hears('White: king from a2 to a3');
    await early(host, 'a7').dragTo(host.cell('a8'));
    await host.press('Knight');
    await reply('h5');
    await host.finds('a8', 'knight, White');
  },

  async 'by touch, a capture in draughts and a stone in gomoku'(world) {
    const draughts = await waitForGuest(world, { game: 'international' }, PHONE);
    await draughts.host.click('32 28');
    await draughts.host.sees('Black to move');
    await early(draughts.host, '28').tap();
    await early(draughts.host, '19').tap();
    await draughts.host.sees('Premove: 28 → 19');
    await draughts.reply('19-23');
    await draughts.host.sees('28x19');

    const { host, reply } = await waitForGuest(world, { game: 'gomoku' }, PHONE);
    await host.click('h8');
    await host.sees('White to move');
    await early(host, 'i9').tap();
    await early(host, 'i9').and(host.page.locator('.aimed')).tap();
    await host.sees('Premove: i9');
    await reply('a1');
    await host.finds('i9', 'stone, Black');
  },

  async 'the settings turn them off'(world) {
    const { host } = await waitForGuest(world, {});
    await host.click('e2 e4');
    await host.sees('Black to move');
    await host.press('Settings');
    await host.page.getByRole('switch', { name: /^Premoves/ }).click();
    await early(host, 'd2').waitFor({ state: 'detached' });
  },
});
