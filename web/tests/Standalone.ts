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

export const QUOTA_BYTES = 12_000_000;

// These three run in a page.

/** With noise, in a database of its own, until not even a little fits. */
async function fillStorage() {
  const opening = indexedDB.open('ballast');
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore('noise', { autoIncrement: true });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  for (let size = 1 << 21; size > 1 << 8;) {
    const adding = opening.result.transaction('noise', 'readwrite');
    adding.objectStore('noise').add(new Uint8Array(size).map(() => Math.random() * 256));
    await new Promise((resolve) => {
      adding.oncomplete = resolve;
      adding.onabort = () => resolve((size /= 2));
    });
  }
}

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

  async whileUnableToSave(work: () => Promise<void>): Promise<void> {
    const page = await this.library();
    await page.evaluate(fillStorage);
    // What the failed writes took comes free again later.
    await this.setQuota(page, 1);
    await work();
    await this.setQuota(page, 2 * QUOTA_BYTES);
  }

  async newPage(browser: Browser, options: BrowserContextOptions): Promise<Page> {
    const backup = this.holder && (await this.request('/library/backup'));
    const context = await browser.newContext(options);
    await context.addInitScript(noteWorkers);
    const page = (this.holder = await context.newPage());
    await this.setQuota(page, QUOTA_BYTES);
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

  /** Only Chromium can be told one, and only for a site. */
  private async setQuota(page: Page, quotaSize: number): Promise<void> {
    if (this.files && this.browser.browserType().name() === 'chromium') {
      const { origin } = new URL(this.address);
      const session = await page.context().newCDPSession(page);
      await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
    }
  }

  /** The page whose worker has the library. */
  private async library(): Promise<Page> {
    if (this.holder === null) {
      await (await this.newPage(this.browser, {})).goto(`${this.address}#/nowhere`);
    }
    if (this.holder?.isClosed()) {
      this.holder = await this.holder.context().newPage();
      await this.holder.goto(`${this.address}#/nowhere`);
    }
    return this.holder as Page;
  }
}
