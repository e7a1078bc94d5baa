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

/** They are parted by spaces or commas, and may have their numbers. */
export function movesOf(element: Element): string[] {
  const moves = (given(element, 'moves') ?? '').replace(/\b\d+\.+/g, ' ');
  return moves.match(/[^\s,]+/g) ?? [];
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
