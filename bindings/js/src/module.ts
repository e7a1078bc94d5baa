// Starts the module, and brings it the weights and the languages that it lacks.

import starter from 'modules/libdamoku.mjs';

import {
  type Module,
  needLanguage,
  startModule,
  supplyWeights,
} from '../../../web/src/wasm/module';
import type { C } from './c.js';
import { DamokuError } from './errors.js';
import { loadFile } from './files.js';
import { adoptModule } from './wasm.js';

type OwnModule = Module & { wasmExports: C };

let module: OwnModule;
let wanted = { index: 0, file: '' };
const tasks = new Map<string, Promise<void>>();

/** A task that has failed is tried again. */
function once(name: string, task: () => Promise<void>): Promise<void> {
  let done = tasks.get(name);
  if (done === undefined) {
    tasks.set(name, (done = task()));
    done.catch(() => tasks.delete(name));
  }
  return done;
}

export function loadModule(): Promise<void> {
  return once('libdamoku.wasm', async () => {
    const code = await loadFile('libdamoku.wasm');
    const onMissingWeights = (index: number, file: string) => {
      wanted = { index, file };
    };
    try {
      module = await startModule<OwnModule>(starter, code, { onMissingWeights });
    } catch (cause) {
      const needs = "WebAssembly with SIMD and, under a security policy, 'wasm-unsafe-eval'";
      throw new DamokuError('unsupported', `Damoku could not start: it needs ${needs}`, { cause });
    }
    adoptModule(module.wasmExports);
  });
}

/** Loads the weights for which a job has just begun to wait. */
export function loadMissingWeights(): Promise<void> {
  const { index, file } = wanted;
  return once(file, async () => supplyWeights(module, index, await loadFile(file)));
}

export function loadLanguage(code: string): Promise<void> {
  return once(code, () => needLanguage(module, loadFile, code));
}
