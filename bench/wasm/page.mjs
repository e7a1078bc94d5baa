// Runs `damoku bench` in a page, as the app runs a search: in slices, with the event loop between.

import starter from '../../build-wasm/tests/wasm/trials.mjs';
import { start, startTrial } from '../../tests/wasm/start.mjs';

/** As in app/wasm/fiber_host.c. */
const SLICE_MS = 8;

const load = async (path) => new Uint8Array(await (await fetch(`/${path}`)).arrayBuffer());
const weights = new Map();
const code = await load('build-wasm/tests/wasm/trials.wasm');
const module = await start(starter, code, (file) => weights.get(file));
const channel = new MessageChannel();

function nextTask() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

export async function loadWeights(files) {
  for (const file of files) {
    weights.set(file, await load(`weights/${file}`));
  }
}

export async function bench(game) {
  const resume = startTrial(module, 'bench', game);
  let text = null;
  while ((text = resume(SLICE_MS)) === null) {
    await nextTask();
  }
  const [nodes, nanoseconds] = text.split(' ').map(Number);
  return { nodes, speed: (nodes / nanoseconds) * 1e9 };
}
