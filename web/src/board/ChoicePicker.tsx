import './ChoicePicker.css';

import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Colour, Game } from '../api/types';
import { t } from '../app/words';
import { classes } from '../ui/classes';
import { Geometry } from './geometry';
import { PieceIcon } from './PieceIcon';
import type { MoveEntry } from './useMoveEntry';

interface Props {
  game: Game;
  turn: Colour;
  entry: MoveEntry;
  flipped: boolean;
}

/**
 * Asks for the choice that ends a move, such as the piece of a promotion. The first lies on the
 * cell that the piece has reached, and the others run from there towards the middle of the board.
 */
export function ChoicePicker({ game, turn, entry, flipped }: Props) {
  const group = useRef<HTMLDivElement>(null);
  const { view, selected } = entry.board;
  const { row, column } = new Geometry(game, view, flipped, true).placeOf(selected.at(-1) ?? 0);
  const upwards = row >= view.rows / 2;

  useLayoutEffect(() => {
    const root = group.current?.getRootNode() as Document | ShadowRoot | undefined;
    const before = root?.activeElement as HTMLElement | null | undefined;
    group.current?.querySelector('button')?.focus({ preventScroll: true });
    return () => before?.focus({ preventScroll: true });
  }, []);

  function onKey(event: KeyboardEvent) {
    if (event.key.startsWith('Arrow')) {
      const { nextElementSibling: next, previousElementSibling: previous } =
        event.target as Element;
      const onward =
        event.key === 'ArrowRight' || event.key === (upwards ? 'ArrowUp' : 'ArrowDown');
      event.preventDefault();
      ((onward ? next : previous) as HTMLElement | null)?.focus();
    }
  }

  return (
    <div class="choice-picker" onClick={entry.cancel}>
      <div
        ref={group}
        class={classes('choice-column', { upwards })}
        style={{ '--row': row, '--column': column }}
        role="group"
        aria-label={t('Choose how to finish the move')}
        onKeyDown={onKey}
      >
        {entry.choices.map((choice) => (
          <button
            key={choice.code}
            aria-label={choice.label}
            title={choice.label}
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
          </button>
        ))}
      </div>
    </div>
  );
}
