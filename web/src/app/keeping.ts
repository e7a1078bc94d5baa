// How safe the library is, where the browser holds it and no server.

import type { Keeping } from '../worker/protocol';
import { recall, remember } from './storage';
import { Store } from './store';
import { t } from './words';

const ASKED_KEY = 'damoku.persistence-asked';

/** Null if a server holds the library. */
export const keeping = new Store<Keeping | null>(null);

/** The page is the site's, and has the site's other files beside it. */
export const isSite = new Store(false);

/** The browser was asked never to clear the library of its own accord, and gave no such promise. */
export const mayBeCleared = new Store(false);

const fullText = (): string =>
  t(
    'The browser’s storage is full, so nothing more can be saved. Your saved games are safe. Make room on this device to go on.',
  );

const memoryText = (): string =>
  t(
    'This browser does not let Damoku store anything, so your games last only until you close or reload this page. To keep them, download a backup in the library.',
  );

const failingText = (): string =>
  t(
    'The browser’s storage does not answer, so nothing can be saved. Try again, or restart the browser.',
  );

export const WARNINGS = { full: fullText, failing: failingText, memory: memoryText };

/** A host without HTTPS has no such thing. */
async function askManager(question: 'persist' | 'persisted'): Promise<void> {
  const isPromised = 'storage' in navigator && (await navigator.storage[question]());
  mayBeCleared.set(!isPromised);
}

let hasAsked = false;

/** Some browsers ask the user in turn, so this waits until there is something to keep. */
export function askToPersist(): void {
  if (!hasAsked) {
    hasAsked = true;
    remember('localStorage', ASKED_KEY, true);
    askManager('persist').catch(() => mayBeCleared.set(true));
  }
}

export function recallPersistence(): void {
  if (recall('localStorage', ASKED_KEY)) {
    askManager('persisted').catch(() => mayBeCleared.set(true));
  }
}
