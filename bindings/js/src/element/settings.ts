// What the element's attributes ask for.

import { colourCode, readOptions, wholeNumber } from '../arguments.js';
import { Game } from '../game.js';
import { plainCode } from '../languages.js';
import type { Colour } from '../types.js';
import type { Seating } from './Match.js';

/** A change to any of these starts a new game. */
export const START = ['game', 'options', 'position', 'moves'] as const;

const given = (element: Element, name: string) => element.getAttribute(name)?.trim() || undefined;

export function levelOf(element: Element): number | null {
  const level = given(element, 'level') ?? 'none';
  return level === 'none' ? null : Number(level);
}

export function seatingOf(element: Element): Seating {
  const level = levelOf(element);
  const side = (given(element, 'side') ?? null) as Colour | null;
  if (side !== null) {
    colourCode(side);
  }
  return { level: level === null ? null : wholeNumber(level, 'the level', 1, 12), side };
}

const COMMENT = /\{[^}]*\}/g;
const INNERMOST_VARIATION = /\([^()]*\)/;
const NUMBER_OR_GLYPH = /\b\d+\.+|\$\d+|(?<=[\w+#])[!?]+(?![^\s,])/g;
const RESULT = /(^|\s)(\*|[12]-0|0-[12]|1-1|1\/2-1\/2|½-½)\s*$/;

/** They are parted by spaces or commas. Of pasted movetext, only the main line's moves count. */
export function movesOf(element: Element): string[] {
  let moves = (given(element, 'moves') ?? '').replace(COMMENT, ' ');
  while (INNERMOST_VARIATION.test(moves)) {
    moves = moves.replace(INNERMOST_VARIATION, ' ');
  }
  return (
    moves
      .replace(NUMBER_OR_GLYPH, ' ')
      .replace(RESULT, '')
      .match(/[^\s,]+/g) ?? []
  );
}

/** The moves are read as English, so that a change of language leaves them as they are. */
export function gameOf(element: Element, language: string): Game {
  const options = readOptions(given(element, 'options') ?? '');
  const position = given(element, 'position');
  const game = new Game(given(element, 'game') ?? 'chess', { ...options, position, language });
  game.language = 'en';
  movesOf(element).forEach((move) => game.play(move));
  game.language = language;
  return game;
}

/** That of the nearest element that names one, or else English. */
export function spokenAround(element: Element): string {
  const named = element.closest('[lang]')?.getAttribute('lang');
  const root = element.getRootNode();
  if (named === undefined && root instanceof ShadowRoot) {
    return spokenAround(root.host);
  }
  try {
    return plainCode(named ?? 'en');
  } catch {
    return 'en';
  }
}
