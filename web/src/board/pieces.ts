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

/** A piece to stand for a side: the last of its colour, which is the king where there is one. */
export function emblemOf(game: Game, colour: Colour): PieceType | undefined {
  const own = game.pieces.filter((piece) => piece.colour === colour);
  const flag = game.choices.find((choice) => choice.secondary)?.piece;
  return own.find((piece) => piece.code === flag) ?? own.at(-1);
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

/** Whoever moves first comes first. */
export function sidesOf({ first }: Game): Colour[] {
  return [first, first === 'white' ? 'black' : 'white'];
}

/** Whether each side has pieces that move, and so an end of the board. */
export function hasArmies({ pieces }: Game): boolean {
  return pieces.some(({ value }) => value > 0);
}

/** Only a board on which each side has an end turns to suit Black. */
export function isFlippedFor(game: Game, colour: Colour | undefined): boolean {
  return colour === 'black' && hasArmies(game);
}
