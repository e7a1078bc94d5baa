import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import type { FileHost } from './FileHost';
import type { Standalone } from './Standalone';
import { standaloneSuite } from './suite';
import type { Tab } from './Tab';

const MOST_BYTES_FOR_A_BOARD = 1_000_000;
const MOST_BYTES_IN_ONE_FILE = 16_000_000;

function hostOf({ files }: Standalone): FileHost {
  assert.ok(files, 'These tests are of the site');
  return files;
}

async function untilKept({ page }: Tab) {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

async function startGame(tab: Tab, title: RegExp) {
  await tab.open('#/');
  await tab.press(title);
  await tab.press('Start the game');
}

/** A copy of the site as a later version would be: another page, and another name for each file. */
function laterVersion(folder: string, mark: string): string {
  const later = mkdtempSync(join(tmpdir(), 'damoku-site-'));
  const renamed = (text: string) => text.replace(/\b[0-9a-f]{12}\b/g, (digest) => mark + digest);
  for (const name of readdirSync(folder)) {
    if (/^index|\.(js|json)$/.test(name)) {
      writeFileSync(join(later, renamed(name)), renamed(readFileSync(join(folder, name), 'utf8')));
    } else {
      cpSync(join(folder, name), join(later, renamed(name)));
    }
  }
  return later;
}

const versionOf = ({ page }: Tab) => page.locator('html').getAttribute('data-version');

standaloneSuite('the site', {
  async 'the first board is small, and weights come with the first search'({ server, open }) {
    const { sent, folder } = hostOf(server);
    const tab = await open('#/', { serviceWorkers: 'block', locale: 'de' });
    await tab.press(/^Schach /);
    await tab.page.getByRole('dialog').locator('[type=submit]').click();
    await tab.ready('e2').waitFor();
    const weights = () => [...sent.keys()].filter((name) => /^(chess|renju|english)-/.test(name));
    const bytes = [...sent.keys()].map((name) => gzipSync(readFileSync(join(folder, name))).length);
    const total = bytes.reduce((sum, size) => sum + size);
    assert.ok(total < MOST_BYTES_FOR_A_BOARD, `${total} bytes`);
    assert.deepEqual(weights(), []);
    await tab.click('e2 e4');
    await tab.hears(/^Schwarz: /);
    assert.match(weights().join(), /^chess-\w+\.bin$/);
    assert.ok(readFileSync(join(folder, 'damoku.html')).length < MOST_BYTES_IN_ONE_FILE);
  },

  async 'after one visit everything works with the network cut'({ server, open }) {
    const tab = await open('#/');
    await untilKept(tab);
    hostOf(server).stop();
    await tab.page.reload();
    await startGame(tab, /^Russian/);
    await tab.click('c3 d4');
    await tab.hears(/^Black: /);
    const again = await tab.openBeside('index.html#/editor');
    assert.match((await again.download('Download a diagram')).toString('latin1', 0, 4), /PNG/);
    await again.press('Settings');
    await again.page.getByLabel('Language').selectOption('es');
    await again.button('Ajustes').waitFor();
  },

  async 'a search waits for weights that cannot be fetched yet'({ server, open }) {
    const tab = await open('#/', { serviceWorkers: 'block' });
    hostOf(server).cuts = /^chess-/;
    await startGame(tab, /^Chess /);
    await tab.click('e2 e4');
    await tab.sees(/has not been downloaded yet/);
    hostOf(server).cuts = null;
    await tab.hears(/^Black: /);
  },

  async 'it gives the app as one file, and its licences'({ open }) {
    const tab = await open('#/');
    await tab.press('Settings');
    const saving = tab.page.waitForEvent('download');
    await tab.follow('Save Damoku as one file');
    assert.equal((await saving).suggestedFilename(), 'damoku.html');
    const opening = tab.page.waitForEvent('popup');
    await tab.follow('Licences');
    await (await opening).getByText(/==== Jansson ====/).waitFor();
  },

  async 'it can be installed'({ open }) {
    const tab = await open('#/');
    const session = await tab.page.context().newCDPSession(tab.page);
    const { errors, manifest } = await session.send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    assert.equal(manifest.startUrl, tab.page.url().replace(/#.*/, ''));
    assert.equal(manifest.display, 'kStandalone');
    for (const { url, sizes = '' } of manifest.icons ?? []) {
      const png = Buffer.from(await (await fetch(url)).arrayBuffer());
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
    assert.equal(manifest.icons?.length, 2);
  },

  async 'an update loses nothing, and spares a tab of the old version'({ server, open }) {
    const host = hostOf(server);
    const old = await open(await server.newGame({ game: 'chess', moves: ['e4'] }));
    await untilKept(old);
    const first = await versionOf(old);
    const update = () =>
      old.page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        const { installing } =
          (await registration.update()) as unknown as ServiceWorkerRegistration;
        while (installing && !/activated|redundant/.test(installing.state)) {
          await new Promise((resolve) => installing.addEventListener('statechange', resolve));
        }
      });

    host.folder = laterVersion(host.folder, 'v2');
    try {
      // One that breaks off changes nothing.
      host.cuts = /^renju-/;
      await update();
      const during = await old.openBeside('#/');
      assert.equal(await versionOf(during), first);
      await during.page.close();

      host.cuts = null;
      await update();
      await old.sees(/^A new version is ready/);
    } finally {
      host.stop();
      rmSync(host.folder, { recursive: true });
    }
    await old.click('e7 e5');
    await old.hears('Black: pawn from e7 to e5');
    await old.open('#/analysis?game=frisian');
    await old.sees(/^Depth/);

    const fresh = await old.openBeside('#/game/1');
    await fresh.finds('e5', 'pawn');
    assert.equal(await versionOf(fresh), `v2${first}`);
  },
});
