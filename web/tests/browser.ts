import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

import { type Browser, chromium, firefox } from 'playwright-core';

/** These keep Chromium from calling anywhere of its own accord. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const DOWNLOADS = mkdtempSync(join(tmpdir(), 'damoku-downloads-'));
process.on('exit', () => rmSync(DOWNLOADS, { recursive: true, force: true }));

function find(program: string): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = folders.map((folder) => join(folder, program)).find(existsSync);
  if (path === undefined) {
    throw new Error(`The browser tests need ${program} on PATH`);
  }
  return path;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: find('chromium'),
    args: FLAGS,
    downloadsPath: DOWNLOADS,
  });
}

/** An ordinary Firefox, over WebDriver BiDi. With no names to look up, it calls nowhere. */
export function launchFirefox(): Promise<Browser> {
  return firefox.launch({
    downloadsPath: DOWNLOADS,
    channel: 'moz-firefox',
    executablePath: find('firefox-esr'),
    firefoxUserPrefs: { 'network.dns.disabled': true },
  });
}
