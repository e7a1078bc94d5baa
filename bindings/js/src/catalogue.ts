import type { Pointer } from './c.js';
import { languageOf } from './languages.js';
import type { Colour, Format } from './types.js';
import { c, madeJson, stringAt } from './wasm.js';

export interface Piece {
  /** As in a position's text: `N`, `b`, `x`. */
  readonly letter: string;
  readonly colour: Colour | null;
  /** Such as `knight`, `man`, `crowned` or `stone`. */
  readonly code: string;
  readonly label: string;
  /** In pawns or men. */
  readonly value: number;
  /** Its id in `piecesSvg()`. */
  readonly symbol: string;
}

/** A step of a move that is not a cell: a piece to promote to, a swap, a pass, a flag. */
export interface Choice {
  readonly code: string;
  readonly label: string;
  /** The code of a piece to show for it. */
  readonly piece: string | null;
  /** Whether a right click or a long press puts it before a cell. */
  readonly secondary: boolean;
}

/** It takes one of `values` or, if there are none, a number from `least` to `most`. */
export interface OptionInfo {
  readonly name: string;
  readonly label: string;
  readonly least: number;
  readonly most: number;
  /** Null if it is left open. */
  readonly preset: string | number | null;
  readonly values: readonly { readonly code: string; readonly label: string }[] | null;
}

export interface GameInfo {
  /** What `new Game` takes. */
  readonly name: string;
  readonly family: string;
  readonly title: string;
  readonly summary: string;
  /** In paragraphs. */
  readonly rules: readonly string[];
  readonly seats: number;
  readonly first: Colour;
  readonly surface: 'chequered' | 'plain' | 'points' | 'tiles';
  /** The first is its own. */
  readonly formats: readonly Format[];
  readonly pieces: readonly Piece[];
  readonly choices: readonly Choice[];
  readonly options: readonly OptionInfo[];
}

const catalogues = new Map<Pointer, readonly GameInfo[]>();

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) {
    Object.values(value).forEach(frozen);
  }
  return Object.freeze(value);
}

function gamesIn(language: Pointer): readonly GameInfo[] {
  let all = catalogues.get(language);
  if (all === undefined) {
    const entries = madeJson(c.describe_games(language)) as (GameInfo & { game: string })[];
    all = frozen(entries.map((entry) => ({ ...entry, name: entry.game })));
    catalogues.set(language, all);
  }
  return all;
}

/** Every game, with its rules, pieces and options. */
export function games(language?: string): readonly GameInfo[] {
  return gamesIn(languageOf(language));
}

/** The names of the engine's levels, from level 1. */
export function levels(language?: string): string[] {
  const spoken = languageOf(language);
  const names = [];
  for (let name; (name = c.dmk_about_level(names.length + 1, spoken)) !== 0;) {
    names.push(stringAt(name));
  }
  return names;
}

/** @internal */
export function infoOf(board: Pointer): GameInfo {
  const name = stringAt(c.dmk_board_game(board));
  return gamesIn(c.dmk_board_language(board)).find((game) => game.name === name) as GameInfo;
}
