import assert from 'node:assert/strict';
import { test } from 'node:test';

import type { Browser, BrowserContextOptions } from 'playwright-core';

import { launchChromium } from './browser';
import { Server } from './server';
import { Tab } from './Tab';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export interface World {
  server: Server;
  /** Opens an address in a browser context of its own, as on another device. */
  open: (address: string, options?: BrowserContextOptions) => Promise<Tab>;
}

type Scenario = (world: World) => Promise<void>;

/** Fails too if a page throws, breaks its security policy or asks another site for anything. */
async function run(browser: Browser, scenario: Scenario) {
  const server = new Server();
  const faults: string[] = [];

  async function open(address: string, options?: BrowserContextOptions) {
    const page = await browser.newPage({ reducedMotion: 'reduce', locale: 'en-GB', ...options });
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) {
        faults.push(message.text());
      }
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== server.address) {
        faults.push(request.url());
      }
    });
    const tab = new Tab(page, server.address);
    await tab.open(address);
    return tab;
  }

  try {
    await server.start();
    await scenario({ server, open });
    assert.deepEqual(faults, []);
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await server.remove();
  }
}

/** Runs scenarios in one browser, each against a new server. */
export function suite(name: string, scenarios: Record<string, Scenario>): void {
  void test(name, async (context) => {
    const browser = await launchChromium();
    for (const [title, scenario] of Object.entries(scenarios)) {
      await context.test(title, () => run(browser, scenario));
    }
    await browser.close();
  });
}
