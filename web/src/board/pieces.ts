import {
  type Cell,
  type Colour,
  EMPTY,
  type Game,
  OFF_BOARD,
  type PieceType,
  type Route,
  type View,
} from '../api/types';

export function isPiece(letter: string | undefined): letter is string {
  return letter !== undefined && letter !== EMPTY && letter !== OFF_BOARD;
}

export function pieceOf(game: Game, letter: string | undefined): PieceType | undefined {
  return game.pieces.find((piece) => piece.letter === letter);
}

/** The most valuable piece of a colour, or its first, to stand for that side. */
export function emblemOf(game: Game, colour: Colour): PieceType | undefined {
  const own = game.pieces.filter((piece) => piece.colour === colour);
  return own.sort((a, b) => b.value - a.value)[0];
}

export function cellsOf(route: Route): Cell[] {
  return route.filter((step) => typeof step === 'number');
}

export function withChanges(view: View, changes: readonly (readonly [Cell, string])[]): View {
  const cells = Array.from(view.cells);
  for (const [cell, letter] of changes) {
    cells[cell] = letter;
  }
  return { ...view, cells: cells.join('') };
}
