// The app as a folder on any host.

import { isSite } from '../app/keeping';
import { notify } from '../app/messages';
import { t } from '../app/words';
import { startStandalone } from './start';

/** The first board comes before the files that are for later. */
const QUIET_MS = 1500;

/** A host without HTTPS gives no service worker, and the app then needs its network. */
async function keepForOffline(): Promise<void> {
  if (!('serviceWorker' in navigator)) {
    return;
  }
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data: version }: MessageEvent<string>) => {
    if (version !== document.documentElement.dataset.version) {
      notify(t('A new version is ready. It starts when you next open Damoku.'));
    }
  };
  const registration = await serviceWorker.register('service-worker.js');
  // An app on a home screen is seldom loaded afresh, which is when the browser would look.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) {
      registration.update().catch(console.warn);
    }
  });
}

isSite.set(true);
void startStandalone((file) => fetch(SITE_FILES[file] ?? file)).then(() =>
  setTimeout(() => void keepForOffline().catch(console.warn), QUIET_MS),
);
