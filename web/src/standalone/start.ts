// Starts the app with no server. Its two forms differ in where their files come from.

import './splash.css';

import { adoptTransport } from '../api/transport';
import { keeping, recallPersistence } from '../app/keeping';
import { startApp } from '../app/start';
import { workerTransport } from './workerTransport';

/** Gives a file as gzip packed it, since a plain host may compress nothing. */
type FindPacked = (file: string) => Promise<Response>;

export async function startStandalone(findPacked: FindPacked): Promise<void> {
  async function load(file: string): Promise<ArrayBuffer> {
    const { ok, body } = await findPacked(file);
    if (!ok || body === null) {
      throw new Error(`${file} is missing`);
    }
    return new Response(body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  }

  // Only a worker from a blob may start in a page that is a local file.
  const script = new Blob([WORKER_SCRIPT], { type: 'text/javascript' });
  adoptTransport(workerTransport(new Worker(URL.createObjectURL(script)), load));
  keeping.set('stored');
  recallPersistence();
  await startApp();
}
