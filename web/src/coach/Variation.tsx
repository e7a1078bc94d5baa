import './Variation.css';

import type { Frame, Game } from '../api/types';
import { lineText } from '../table/Sheet';

interface Props {
  game: Game;
  label: string;
  /** That of its arrows on the board. */
  pen: 'best' | 'threat';
  frames: Frame[];
  /** How many of its moves the board shows. */
  shown: number;
  onShow: (count: number) => void;
}

/** A line of the coach's, to step through. Tab stops once, since the arrow keys go on from there. */
export function Variation({ game, label, pen, frames, shown, onShow }: Props) {
  if (frames.length === 0) {
    return null;
  }
  return (
    <div class="coach-line" data-pen={pen} role="group" aria-label={label}>
      <span class="label" aria-hidden="true">
        {label}
      </span>
      {lineText(frames, game.first).map((text, index) => (
        <button
          key={index}
          class="sheet-move"
          aria-current={index + 1 === shown}
          tabIndex={index === 0 ? 0 : -1}
          onClick={() => onShow(index + 1)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
