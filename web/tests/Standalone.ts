import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

import type { ToPage, ToWorker } from '../src/worker/protocol';
import { FileHost } from './FileHost';
import { Host } from './Host';

declare global {
  interface Window {
    lastWorker?: Worker;
  }
}

/** These two run in a page. */

function noteWorkers() {
  window.Worker = class extends Worker {
    constructor(address: string | URL) {
      super(address);
      window.lastWorker = this;
    }
  };
}

/** Bodies go as base64. */
async function askWorker([address, body]: [string, string | undefined]): Promise<string> {
  const [path = '', query] = address.split('?');
  const call: ToWorker = {
    kind: 'call',
    id: -Math.ceil(Math.random() * 1e9),
    method: body === undefined ? 'GET' : 'POST',
    path,
    query: Object.fromEntries(new URLSearchParams(query)),
    body: await (await fetch(`data:;base64,${body ?? ''}`)).blob(),
  };
  const answer = await new Promise<ToPage>((resolve) => {
    window.lastWorker?.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
      if ('id' in data && data.id === call.id) {
        resolve(data);
      }
    });
    window.lastWorker?.postMessage(call);
  });
  if (answer.kind !== 'reply' || answer.status !== 200) {
    throw new Error(answer.kind === 'reply' ? new TextDecoder().decode(answer.body) : answer.kind);
  }
  return btoa(Array.from(answer.body, (byte) => String.fromCharCode(byte)).join(''));
}

/**
 * The app with no server: the site on a plain host, or the single page as a local file. Each context
 * has storage of its own, so the library moves to the newest, as a backup.
 */
export class Standalone extends Host {
  /** Null for the single page. */
  readonly files: FileHost | null;
  private holder: Page | null = null;

  constructor(
    private readonly app: string,
    private readonly browser: Browser,
  ) {
    super();
    this.files = statSync(app).isDirectory() ? new FileHost(app) : null;
  }

  async start(): Promise<void> {
    this.address = (await this.files?.start()) ?? pathToFileURL(this.app).href;
  }

  remove(): Promise<void> {
    return Promise.resolve(this.files?.stop());
  }

  async restart(): Promise<void> {
    await (await this.library()).reload();
  }

  whileUnableToSave(work: () => Promise<void>): Promise<void> {
    return this.whileStorageHolds(1, work);
  }

  /** Chromium's own quota, for the site. */
  async whileStorageHolds(bytes: number, work: () => Promise<void>): Promise<void> {
    const page = await this.library();
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(this.address);
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: bytes });
    await work();
    await session.send('Storage.overrideQuotaForOrigin', { origin });
  }

  async newPage(browser: Browser, options: BrowserContextOptions): Promise<Page> {
    const backup = this.holder && (await this.request('/library/backup'));
    const context = await browser.newContext(options);
    await context.addInitScript(noteWorkers);
    const page = (this.holder = await context.newPage());
    if (backup) {
      await page.goto(`${this.address}#/nowhere`);
      await this.request('/library/restore', backup);
    }
    return page;
  }

  async request(path: string, body?: string | Buffer): Promise<Buffer> {
    return this.requestIn(await this.library(), path, body);
  }

  async requestIn(page: Page, path: string, body?: string | Buffer): Promise<Buffer> {
    const content = body === undefined ? body : Buffer.from(body).toString('base64');
    const asked: [string, string | undefined] = [`/api/v1${path}`, content];
    return Buffer.from(await page.evaluate(askWorker, asked), 'base64');
  }

  /** The page whose worker has the library. */
  private async library(): Promise<Page> {
    if (this.holder === null) {
      await (await this.newPage(this.browser, {})).goto(`${this.address}#/nowhere`);
    }
    return this.holder as Page;
  }
}
