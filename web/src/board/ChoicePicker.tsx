import './ChoicePicker.css';

import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Colour, Game } from '../api/types';
import { t } from '../app/words';
import { PieceIcon } from './PieceIcon';
import type { MoveEntry } from './useMoveEntry';

/** Asks over the board for the choice that ends a move, such as the piece of a promotion. */
export function ChoicePicker({
  game,
  turn,
  entry,
}: {
  game: Game;
  turn: Colour;
  entry: MoveEntry;
}) {
  const group = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    group.current?.querySelector('button')?.focus();
    return () => before?.focus({ preventScroll: true });
  }, []);

  return (
    <div class="choice-picker" onClick={entry.cancel}>
      <div ref={group} class="card" role="group" aria-label={t('Choose how to finish the move')}>
        {entry.choices.map((choice) => (
          <button
            key={choice.code}
            onClick={(event) => {
              event.stopPropagation();
              entry.choose(choice);
            }}
          >
            <PieceIcon
              piece={game.pieces.find(
                ({ code, colour }) => code === choice.piece && colour === turn,
              )}
            />
            {choice.label}
          </button>
        ))}
      </div>
    </div>
  );
}
