import './PieceIcon.css';

import type { PieceType } from '../api/types';

/** A piece outside the board. Whatever holds it says what it means. */
export function PieceIcon({ piece }: { piece: PieceType | undefined }) {
  return (
    <svg class="piece-icon" viewBox="0 0 100 100" aria-hidden="true">
      {piece && <use href={`#${piece.symbol}`} />}
    </svg>
  );
}
