import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import type { Catalogue, GameState } from '../src/api/types';
import type { Host } from './Host';
import { Server } from './server';
import { suite } from './suite';
import type { Tab } from './Tab';

const SCHOLARS_MATE =
  '[White "Ana"]\n[Black "Dvořák"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';

/** The game "1. d4 d5 *", between Zoe and Yuri. */
const PACKED_BY_ZSTD = Buffer.from(
  'KLUv/SAoQQEAW1doaXRlICJab2UiXQpbQmxhY2sgIll1cmkiXQoxLiBkNCBkNSAqCg==',
  'base64',
);

async function importFile(tab: Tab, name: string, buffer: Buffer) {
  await tab.press('Import');
  await tab.page.getByLabel(/^Files/).setInputFiles({ name, mimeType: 'text/plain', buffer });
  await tab.sees(name);
  await tab.sees('1 game added.');
}

async function restore(tab: Tab, name: string, buffer: Buffer) {
  await tab.page.getByLabel(/^Or choose/).setInputFiles({ name, mimeType: 'text/plain', buffer });
  await tab.press('Replace the library with this backup');
}

suite('from the first game to a backup', {
  async 'a game against the computer is played, reviewed and found again'({ server, open }) {
    const links = Number(server instanceof Server);
    const tab = await open('#/');
    await tab.press(/^Chess /);
    await tab.sees('Friend here');
    assert.equal(await tab.page.getByText('Friend by link').count(), links);
    await tab.press('Start the game');
    await tab.click('f2 f3');
    await tab.hears(/^Black: /);
    await tab.page.reload();
    await tab.finds('f3', 'pawn');
    assert.equal(await tab.button('Share').count(), links);
    await tab.press('Hint');
    await tab.click('g2 g4');
    await tab.finds('g4', 'pawn');
    await tab.open('#/library');
    await tab.follow(/^Review /);
    await tab.page.getByRole('slider', { name: 'Winning chances' }).waitFor();
    await tab.open('#/drills?game=international');
    await tab.sees(/^(White|Black) to move/);
  },

  async 'the computer moves in every game, at the weakest level and at full strength'(world) {
    const { games } = await world.server.ask<Catalogue>('/catalogue');
    const clock = { base_ms: 60_000, increment_ms: 0 };
    for (const { game } of games.filter(({ seats }) => seats === 2)) {
      for (const level of [1, 12]) {
        const players = [{ kind: 'computer', level }, { kind: 'host' }];
        const { id } = await world.server.ask<GameState>(
          '/games',
          JSON.stringify({ game, players, clock: level > 1 ? { ...clock, base_ms: 3000 } : clock }),
        );
        const deadline = Date.now() + 30_000;
        while ((await world.server.ask<GameState>(`/games/${id}`)).moves.length === 0) {
          assert.ok(Date.now() < deadline, `${game}, level ${level}`);
          await new Promise((resolve) => setTimeout(resolve, 50));
        }
      }
    }
  },

  async 'while the computer thinks long, the page takes a premove, and undo stops it'(world) {
    const address = await world.server.newGame({
      game: 'chess',
      players: [{ kind: 'host' }, { kind: 'computer', level: 12 }],
      // It would think for minutes.
      clock: { base_ms: 3 * 3_600_000, increment_ms: 0 },
    });
    const tab = await world.open(address);
    await tab.click('e2 e4');
    await tab.cell('g1').and(tab.page.locator('.early')).click();
    await tab.cell('f3').click();
    await tab.sees('Premove: g1 → f3');
    await tab.press('Undo');
    await tab.finds('e2', 'pawn');
    await tab.ready('e2').waitFor();
  },

  async 'a premove is played once the computer has replied'({ server, open }) {
    const address = await server.newGame({
      game: 'chess',
      players: [{ kind: 'host' }, { kind: 'computer', level: 12 }],
      clock: { base_ms: 180_000, increment_ms: 0 },
    });
    const tab = await open(address);
    await tab.click('a2 a3');
    await tab.cell('g1').click();
    await tab.cell('f3').click();
    await tab.hears('White: knight from g1 to f3');
  },

  async 'packed files and other encodings are imported'({ open }) {
    const tab = await open('#/library');
    await importFile(tab, 'a.pgn.gz', gzipSync(SCHOLARS_MATE));
    await importFile(tab, 'b.pgn.zst', PACKED_BY_ZSTD);
    await importFile(tab, 'c.pgn', Buffer.from('[White "R\xe9ti"]\n1. Nf3 *', 'latin1'));
    await importFile(tab, 'd.pgn', Buffer.from('\ufeff[White "Таль"]\n1. c4 *', 'utf16le'));
    const inChinese = '(;GM[4]SZ[15]CA[GB2312]PB[\xce\xe2\xef\xe1];B[hh])';
    await importFile(tab, 'e.sgf', Buffer.from(inChinese, 'latin1'));
    for (const name of ['Ana – Dvořák', 'Zoe – Yuri', /Réti/, /Таль/, /吴镝/]) {
      await tab.sees(name);
    }
  },

  async 'the library of release 1.0 is restored, as the native program restores it'({ server }) {
    const stored = readFileSync(join(process.env.DAMOKU_STORED ?? '', 'library.sqlite'));
    const native = new Server();
    await native.start();
    try {
      const contents = async (host: Host) => {
        const { games } = await host.ask<{ games: number }>('/library/restore', stored);
        const paths = ['/library?limit=200', '/library/export', '/games', '/drills/progress'];
        const answers = await Promise.all(paths.map((path) => host.request(path)));
        assert.ok(games > 0);
        return answers.map(String);
      };
      assert.deepEqual(await contents(server), await contents(native));
    } finally {
      await native.remove();
    }
  },

  async 'a diagram is downloaded in each format'({ open }) {
    const tab = await open('#/analysis?game=chess&moves=e4+e5');
    await tab.page.getByRole('tab', { name: 'Tools' }).click();
    const starts = { png: /^.PNG/, svg: /<svg/, pdf: /^%PDF/, gif: /^GIF89a/ };
    for (const [format, start] of Object.entries(starts)) {
      await tab.page.getByLabel('Download a diagram: format').selectOption(format);
      assert.match((await tab.download('Download a diagram')).toString('latin1', 0, 200), start);
    }
  },

  async 'a backup goes to the native program, and one comes back'({ server, open }) {
    await server.importGames(SCHOLARS_MATE);
    const unfinished = await server.newGame({ game: 'russian', moves: ['c3-d4'] });
    const tab = await open('#/review/1');
    await tab.sees('Turning point');
    await tab.open('#/library');
    await tab.press('Backup');
    const backup = await tab.download('Download a backup');

    const native = new Server();
    const run = (input: Buffer | string, ...words: string[]) =>
      execFileSync(process.env.DAMOKU ?? 'damoku', ['library', ...words], {
        env: { ...process.env, DAMOKU_HOME: native.home },
        input,
      }).toString();
    try {
      run(backup, 'restore', '-');
      assert.match(run('', 'list'), /Dvořák/);
      run('[White "Zoe"]\n1. d4 *', 'import', '-');
      run('', 'backup', join(native.home, 'copy'));

      await restore(tab, 'club.pgn', Buffer.from(SCHOLARS_MATE));
      await tab.sees(/club.pgn is not a backup/i);
      // A plain copy of a library is a backup too.
      for (const name of ['copy', 'library.sqlite']) {
        await restore(tab, name, readFileSync(join(native.home, name)));
        await tab.sees('The library now has 3 games.');
        await tab.sees(/^What it held before is in .*before-restore/);
      }
    } finally {
      await native.remove();
    }
    await tab.page.reload();
    await tab.sees(/Zoe/);
    await tab.open(unfinished);
    await tab.click('f6 e5');
    await tab.hears(/^Black: /);
  },
});
