import { listOf, optionsOf, refuseUnknown } from './arguments.js';
import { plainCode } from './languages.js';
import * as library from './library.js';
import { loadLanguage, loadModule } from './module.js';
import { c, stringAt } from './wasm.js';

export * from './library.js';

export interface LoadOptions {
  /** The languages to load besides English, such as `de` or `pt-BR`. A later call can add more. */
  languages?: readonly string[] | undefined;
}

export type Damoku = typeof library & { readonly version: string };

/**
 * Starts Damoku, once however often it is called. What it gives can also be imported by name, and
 * works from then on.
 */
export async function load(options: LoadOptions = {}): Promise<Damoku> {
  const { languages = [], ...unknown } = optionsOf(options);
  refuseUnknown(unknown);
  const codes = listOf(languages, 'the languages');
  await loadModule();
  await Promise.all(codes.map(plainCode).map(loadLanguage));
  return { ...library, version: stringAt(c.dmk_version()) };
}
