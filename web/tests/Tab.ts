import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';

import { DOWNLOADS } from './browser';

const DOWNLOAD_PATIENCE_MS = 30_000;

/** A page of the app, used as a person would: by what things are called. */
export class Tab {
  constructor(
    readonly page: Page,
    private readonly origin: string,
  ) {}

  async open(address: string): Promise<void> {
    await this.page.goto(new URL(address, this.origin).href);
  }

  /** Another tab of the same browser. */
  async openBeside(address: string): Promise<Tab> {
    const tab = new Tab(await this.page.context().newPage(), this.origin);
    await tab.open(address);
    return tab;
  }

  /** By its name, and optionally the start of what a screen reader says is on it. */
  cell(name: string, content = ''): Locator {
    return this.page.locator(`[role=gridcell][aria-label^="${name}, ${content}"]`);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).click();
  }

  /** Presses a button, and gives the file that it saves. Firefox sends no event for one. */
  async download(button: string): Promise<Buffer> {
    const before = await readdir(DOWNLOADS);
    await this.press(button);
    for (const deadline = Date.now() + DOWNLOAD_PATIENCE_MS; Date.now() < deadline;) {
      await this.page.waitForTimeout(50);
      const [name, ...parts] = (await readdir(DOWNLOADS)).filter((each) => !before.includes(each));
      if (name !== undefined && parts.length === 0 && !/\.(part|crdownload)$/.test(name)) {
        const bytes = await readFile(join(DOWNLOADS, name));
        if (bytes.length > 0) {
          return bytes;
        }
      }
    }
    throw new Error(`"${button}" saved no file`);
  }

  async follow(name: string | RegExp): Promise<void> {
    await this.page.getByRole('link', { name, exact: true }).click();
  }

  async confirm(name: string): Promise<void> {
    await this.page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  }

  /** Clicks cells in turn, each once the board is ready for it. */
  async click(names: string): Promise<void> {
    for (const name of names.split(' ')) {
      await this.ready(name).click();
    }
  }

  ready(name: string): Locator {
    return this.cell(name).and(this.page.locator('.open'));
  }

  async drag(from: string, to: string): Promise<void> {
    await this.ready(from).dragTo(this.cell(to));
  }

  async type(move: string): Promise<void> {
    const field = this.page.getByLabel('Type a move');
    await field.fill(move);
    await field.press('Enter');
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.locator('main, .toasts').getByText(text).first().waitFor();
  }

  async hears(text: string | RegExp): Promise<void> {
    await this.page.getByRole('log').getByText(text).first().waitFor();
  }

  async finds(name: string, content: string): Promise<void> {
    await this.cell(name, content).waitFor();
  }

  async isAccessible(): Promise<void> {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>(
      'axe.run({ resultTypes: ["violations"] })',
    );
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(found, []);
  }

  async fitsItsWidth(): Promise<void> {
    const excess = await this.page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
    assert.equal(excess, 0);
  }
}
