// Whether what matters is on a phone's screen, by bounding boxes.

import assert from 'node:assert/strict';
import { join } from 'node:path';

import type { BrowserContextOptions } from 'playwright-core';

import type { Host } from './Host';
import type { World } from './suite';
import type { Tab } from './Tab';

const LEAST_BOARD_PIXELS = 240;
const LEAST_BUTTON_PIXELS = 36;

/** German has the longest words. */
const phone = (width: number, height: number): BrowserContextOptions => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  locale: 'de',
});

type PhoneScenario<H extends Host> = (
  world: World<H>,
  device: BrowserContextOptions,
) => Promise<void>;

/** Each scenario twice: on a small phone that is upright, and on its side. */
export function bothWays<H extends Host>(scenarios: Record<string, PhoneScenario<H>>) {
  return Object.fromEntries(
    Object.entries(scenarios).flatMap(([title, scenario]) => [
      [`${title}, upright`, (world: World<H>) => scenario(world, phone(360, 560))],
      [`${title}, sideways`, (world: World<H>) => scenario(world, phone(560, 360))],
    ]),
  );
}

/** Saves the page in both themes, if DAMOKU_SCREENSHOTS names a folder. */
export async function photograph({ page }: Tab, name: string): Promise<void> {
  const folder = process.env.DAMOKU_SCREENSHOTS;
  for (const colorScheme of folder ? (['dark', 'light'] as const) : []) {
    await page.emulateMedia({ colorScheme });
    const file = `${page.viewportSize()?.width}-${colorScheme}-${name}.png`;
    await page.screenshot({ path: join(folder ?? '', file) });
  }
}

async function awaitAll({ page }: Tab, selectors: string[]) {
  await Promise.all(selectors.map((selector) => page.locator(selector).first().waitFor()));
}

/** Each element of each selector is whole on the screen, uncovered, and as wide as its text. */
export async function shows(tab: Tab, name: string, ...selectors: string[]): Promise<void> {
  await awaitAll(tab, selectors);
  await photograph(tab, name);
  const faults = await tab.page.locator(selectors.join()).evaluateAll(
    (elements, leastButton) =>
      elements.flatMap((element) => {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
        const uppermost = document.elementFromPoint(left + width / 2, top + height / 2);
        const isButton = element.matches('button, a');
        const checks = {
          'off the screen':
            left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5,
          covered: !element.contains(uppermost) && !element.matches('.board'),
          'too small': isButton && Math.min(width, height) < leastButton,
          overflowing: element.scrollWidth > element.clientWidth + 1,
        };
        const what = element.textContent || element.getAttribute('class');
        return Object.entries(checks).flatMap(([fault, is]) => (is ? `${fault}: ${what}` : []));
      }),
    LEAST_BUTTON_PIXELS,
  );
  assert.deepEqual({ name, faults }, { name, faults: [] });
  await tab.fitsItsWidth();
}

/** The same with the board, all that is said beside it, and no scrolling. */
export async function showsWithBoard(tab: Tab, name: string, ...selectors: string[]) {
  const words = '.table-words :is(h2, p:not(:empty), .note, .button)';
  await awaitAll(tab, selectors);
  const spoken = (await tab.page.locator(words).count()) > 0 ? [words] : [];
  await shows(tab, name, ...selectors, '.board', ...spoken);
  assert.equal(await tab.page.evaluate(() => scrollY), 0, name);
  const board = await tab.page.locator('.board').boundingBox();
  assert.ok(board && Math.max(board.width, board.height) >= LEAST_BOARD_PIXELS, name);
}
