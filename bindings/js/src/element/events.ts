import type { DamokuError } from '../errors.js';
import type { Colour } from '../types.js';

export interface PositionDetail {
  /** The position now, as `Game` writes it. */
  position: string;
}

export interface MoveDetail extends PositionDetail {
  /** In canonical notation. */
  move: string;
  /** In standard notation, in the board's language. */
  notation: string;
  colour: Colour;
  by: 'person' | 'computer' | 'script';
}

export interface EndDetail extends PositionDetail {
  winner: Colour | null;
  /** A code such as `checkmate`. */
  ending: string;
  /** "White wins: checkmate" */
  text: string;
}

/** The `detail` of each event. All but `error` bubble. */
export interface BoardDetails {
  start: PositionDetail;
  move: MoveDetail;
  undo: PositionDetail;
  end: EndDetail;
  error: DamokuError;
}

export type BoardEvents = { [Type in keyof BoardDetails]: CustomEvent<BoardDetails[Type]> };

export type Tell = <Type extends keyof BoardDetails>(
  type: Type,
  detail: BoardDetails[Type],
) => void;
