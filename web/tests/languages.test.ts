import assert from 'node:assert/strict';

import { PHONE, suite } from './suite';

const LANGUAGES = [
  { locale: 'es-MX', heading: '¿A qué jugamos?', knight: 'Cf3', depth: /^Profundidad/ },
  { locale: 'de-CH', heading: 'Was spielen wir?', knight: 'Sf3', depth: /^Tiefe/ },
  { locale: 'pt-PT', heading: 'O que vamos jogar?', knight: 'Cf3', depth: /^Profundidade/ },
  { locale: 'zh-CN', heading: '下什么棋？', knight: 'Nf3', depth: /^深度/ },
];

suite('the app speaks five languages', {
  async 'each follows its browser, and fits a phone'({ server, open }) {
    const game = await server.newGame({ game: 'chess', moves: ['Nf3'] });
    for (const { locale, heading, knight, depth } of LANGUAGES) {
      const tab = await open('#/', { ...PHONE, locale });
      const pages: [string, string | RegExp][] = [
        ['#/', heading],
        [game, knight],
        ['#/analysis?game=english', depth],
      ];
      for (const [address, text] of pages) {
        await tab.open(address);
        await tab.sees(text);
        await tab.fitsItsWidth();
      }
      const sections = tab.page.locator('header nav');
      assert.equal(await sections.evaluate((nav) => nav.scrollWidth - nav.clientWidth), 0);
      await tab.page.close();
    }
  },

  async 'R is the king in Spanish, and the rook to an English reader'({ server, open }) {
    const game = await server.newGame({ game: 'chess', position: '7k/8/8/8/8/8/8/R3K3 w - - 0 1' });
    const spanish = await open(game, { locale: 'es' });
    const field = spanish.page.getByLabel('Tu jugada');
    await field.fill('Tb2');
    await field.press('Enter');
    await spanish.sees('La torre de a1 no puede llegar a b2');
    await field.fill('Rd1');
    await field.press('Enter');
    await spanish.finds('d1', 'rey');
    await (await open(game)).sees('Kd1');
  },

  async 'unnamed people are translated, and a review gives their sides'({ server, open }) {
    await server.newGame({ game: 'chess', moves: ['e4', 'e5'] });
    await server.newGame({
      game: 'chess',
      moves: ['d4'],
      players: [{ kind: 'host' }, { kind: 'computer', level: 1 }],
      order: 'black',
    });
    const tab = await open('#/', { locale: 'de' });
    for (const address of ['#/', '#/library', '#/analysis/1']) {
      await tab.open(address);
      await tab.page.reload();
      await tab.sees('Spieler 1 – Spieler 2');
      assert.equal(await tab.page.getByText(/Player/).count(), 0);
    }
    await tab.open('#/review/1');
    await tab.sees('Spieler 1 (Weiß)');
    await tab.sees('Spieler 2 (Schwarz)');
    await tab.open('#/review/2');
    await tab.sees('Spieler (Schwarz)');
  },

  async 'a choice in the settings lasts'({ open }) {
    const tab = await open('#/', { locale: 'fi' });
    await tab.press('Settings');
    await tab.page.getByLabel('Language').selectOption({ label: '简体中文' });
    await tab.sees('下什么棋？');
    await tab.page.reload();
    await tab.sees('国际跳棋');
    assert.equal(await tab.page.locator('html').getAttribute('lang'), 'zh-CN');
  },
});
