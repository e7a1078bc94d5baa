import type { Pointer } from './c.js';
import { badArgument } from './errors.js';
import { c, ERROR, MADE, made, stringAt, text } from './wasm.js';

/** The languages that Damoku speaks, each with its name in itself. */
export function languages(): { code: string; name: string }[] {
  const all = [];
  for (let language; (language = c.dmk_language_at(all.length)) !== 0;) {
    const code = stringAt(c.dmk_language_code(language));
    all.push({ code, name: stringAt(c.dmk_language_name(language)) });
  }
  return all;
}

function findLanguage(code: string): Pointer {
  return made(c.dmk_language_find(text(code, 'a language'), MADE, ERROR));
}

/** @internal "pt" for "pt-BR", whether or not it is loaded. */
export const plainCode = (code: string) => stringAt(c.dmk_language_code(findLanguage(code)));

/** @internal The `dmk_language` of an option. */
export function languageOf(code: string | undefined): Pointer {
  if (code === undefined) {
    return 0;
  }
  const language = findLanguage(code);
  if (c.language_missing(c.dmk_language_code(language)) !== 0) {
    throw badArgument(`first load that language: await load({ languages: ["${code}"] })`);
  }
  return language;
}
