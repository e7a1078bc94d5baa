import './Strip.css';

import type { ComponentChildren } from 'preact';

import type { Game } from '../api/types';
import { capitalised, t } from '../app/words';
import { describePiece } from '../board/describe';
import { pieceOf } from '../board/pieces';
import type { MoveEntry } from '../board/useMoveEntry';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Icon } from '../ui/Icon';

/** Why a move was refused, what a hint says, or what else is worth knowing. */
export interface Remark {
  kind: 'refusal' | 'hint' | 'plan' | 'note';
  text: string;
}

/** More choices than this are a row of numbers, which the question explains. */
const MOST_LABELS = 4;

interface Props {
  game: Game;
  entry: MoveEntry;
  remark: Remark | null;
  /** A button that goes with the remark. */
  children?: ComponentChildren;
}

function selection(game: Game, { view, selected }: MoveEntry['board']): Remark | null {
  const piece = pieceOf(game, view.cells[selected.at(-1) ?? -1]);
  const path = selected.map((cell) => view.names[cell]).join(' → ');
  return piece
    ? { kind: 'note', text: t('Selected: {0} ({1})', path, describePiece(game, piece)) }
    : null;
}

/** What goes under the board: what to know now, and the moves that have no cell. */
export function Strip({ game, entry, remark, children }: Props) {
  const { board, choices, secondary } = entry;
  const tip: Remark | null = secondary && {
    kind: 'note',
    text: matchMedia('(pointer: coarse)').matches
      ? t('A long press puts a flag.')
      : t('A right click or a long press puts a flag.'),
  };
  const shown = selection(game, board) ?? remark ?? tip;
  // A lone choice, such as a pass, is on offer. Several are a question.
  const look = choices.length > 1 ? 'primary' : 'plain';
  const numbers = choices.length > MOST_LABELS;
  return (
    <div class="strip">
      <p class="remark" data-kind={shown?.kind} role="status">
        {shown?.kind === 'hint' && <Icon name="hint" />}
        {shown?.kind === 'refusal' && <Icon name="alert" />}
        {shown && capitalised(shown.text)}
      </p>
      {children}
      {board.selected.length === 0 && choices.length > 0 && (
        <div class={classes('row fill answers', { numbers, lone: choices.length === 1 })}>
          {choices.map((choice) => (
            <Button
              key={choice.code}
              look={look}
              label={choice.label}
              onClick={() => entry.choose(choice)}
            >
              {(numbers && /\d+/.exec(choice.label)?.[0]) || choice.label}
            </Button>
          ))}
        </div>
      )}
      {secondary && (
        <Button icon="flag" pressed={secondary.on} onClick={secondary.toggle}>
          {secondary.choice.label}
        </Button>
      )}
    </div>
  );
}
