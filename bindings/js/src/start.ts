import { optionsOf, writeOptions } from './arguments.js';
import type { Pointer } from './c.js';
import { languageOf } from './languages.js';
import type { StartOptions } from './types.js';
import { c, made, optionalText, text } from './wasm.js';

/** Makes a `dmk_game` or a `dmk_board`. */
export function start(
  kind: 'game_start' | 'board_start',
  name: string,
  how: StartOptions,
): Pointer {
  const { position, language, ...options } = optionsOf(how);
  const pairs = writeOptions(options);
  const spoken = languageOf(language);
  return made(
    c[kind](
      text(name, "a game's name"),
      text(pairs, 'an option'),
      optionalText(position, 'a position'),
      spoken,
    ),
  );
}
