import './Strip.css';

import type { Game } from '../api/types';
import { capitalised, t } from '../app/words';
import { describePiece } from '../board/describe';
import { pieceOf } from '../board/pieces';
import type { MoveEntry } from '../board/useMoveEntry';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';

/** Why a move was refused, what a hint says, or what else is worth knowing. */
export interface Remark {
  kind: 'refusal' | 'hint' | 'note';
  text: string;
}

interface Props {
  game: Game;
  entry: MoveEntry;
  remark: Remark | null;
}

function selection(game: Game, { view, selected }: MoveEntry['board']): Remark | null {
  const piece = pieceOf(game, view.cells[selected.at(-1) ?? -1]);
  const path = selected.map((cell) => view.names[cell]).join(' → ');
  return piece
    ? { kind: 'note', text: t('Selected: {0} ({1})', path, describePiece(game, piece)) }
    : null;
}

/** What goes under the board: what to know now, and the moves that have no cell. */
export function Strip({ game, entry, remark }: Props) {
  const { board, choices, secondary } = entry;
  const tip: Remark | null = secondary && {
    kind: 'note',
    text: t('A right click or a long press puts a flag.'),
  };
  const shown = selection(game, board) ?? remark ?? tip;
  // A lone choice, such as a pass, is on offer. Several are a question.
  const look = choices.length > 1 ? 'primary' : 'plain';
  return (
    <div class="strip">
      <p class="remark" data-kind={shown?.kind} role="status">
        {shown?.kind === 'hint' && <Icon name="hint" />}
        {shown?.kind === 'refusal' && <Icon name="alert" />}
        {shown && capitalised(shown.text)}
      </p>
      {board.selected.length === 0 &&
        choices.map((choice) => (
          <Button key={choice.code} look={look} onClick={() => entry.choose(choice)}>
            {choice.label}
          </Button>
        ))}
      {secondary && (
        <Button icon="flag" pressed={secondary.on} onClick={secondary.toggle}>
          {secondary.choice.label}
        </Button>
      )}
    </div>
  );
}
