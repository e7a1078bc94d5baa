import { optionalCount, optionsOf, refuseUnknown } from './arguments.js';
import type { Pointer } from './c.js';
import { start } from './start.js';
import type { StartOptions } from './types.js';
import { c, ERROR, MADE, madeText, optionalText } from './wasm.js';

export interface DiagramOptions {
  /** Puts Black at the bottom. */
  flipped?: boolean | undefined;
  /** Leaves out the coordinates, and the line on whose move it is. */
  bare?: boolean | undefined;
  /** Shows the order of a game's stones. */
  numbered?: boolean | undefined;
  /** Marks the last move, unless this is false. */
  lastMove?: boolean | undefined;
  /** In pixels, from 16 to 8,192. */
  width?: number | undefined;
  caption?: string | undefined;
  /** Such as `e2e4,d2d4;red:g1-f3`. The colours are green, red, blue and yellow. */
  arrows?: string | undefined;
  /** Rings around cells, such as `e4;blue:d5,e5`. */
  marks?: string | undefined;
}

/** @internal Gives a function that draws a game, or else a board, and runs no caller's code. */
export function painter(options: DiagramOptions): (game: Pointer, board: Pointer) => string {
  const { flipped, bare, numbered, lastMove, width, caption, arrows, marks, ...rest } =
    optionsOf(options);
  refuseUnknown(rest);
  return (game, board) =>
    madeText(
      c.draw(
        game,
        board,
        Boolean(flipped),
        Boolean(bare),
        Boolean(numbered),
        !(lastMove ?? true),
        optionalCount(width, 'the width'),
        optionalText(caption, 'the caption'),
        optionalText(arrows, 'the arrows'),
        optionalText(marks, 'the marks'),
      ),
    );
}

/** SVG of any arrangement of pieces, playable or not: one without kings will do. */
export function diagram(
  game: string,
  setup: StartOptions = {},
  looks: DiagramOptions = {},
): string {
  const paint = painter(looks);
  const board = start('board_start', game, setup);
  try {
    return paint(0, board);
  } finally {
    c.dmk_board_free(board);
  }
}

/** The pieces of all games, each as a `<symbol>`, for a board of your own. */
export function piecesSvg(): string {
  return madeText(c.dmk_pieces_svg(MADE, ERROR));
}
