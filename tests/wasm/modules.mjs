// Starts the modules of the build, with a clock and random numbers that a test controls.

import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

import { start } from './start.mjs';

const WEIGHTS = new URL('../../weights/', import.meta.url);

export const weightFiles = readdirSync(WEIGHTS)
  .filter((file) => file.endsWith('.nn'))
  .sort();
export const readWeights = (file) => readFileSync(new URL(file, WEIGHTS));

/** `name` is the module's path in the build, without an ending. */
export async function startInNode(name, hooks = {}, imports = {}) {
  const path = `${process.env.DAMOKU_BUILD}/${name}`;
  const { default: starter } = await import(pathToFileURL(`${path}.mjs`));
  return start(starter, readFileSync(`${path}.wasm`), readWeights, hooks, imports);
}
