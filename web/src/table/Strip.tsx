import './Strip.css';

import type { Game, View } from '../api/types';
import { capitalised, t } from '../app/words';
import { describePiece } from '../board/describe';
import { pieceOf } from '../board/pieces';
import type { MoveEntry } from '../board/useMoveEntry';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';

/** Why a move was refused, or what a hint says. */
export interface Remark {
  kind: 'refusal' | 'hint';
  text: string;
}

interface Props {
  game: Game;
  entry: MoveEntry;
  remark: Remark | null;
}

function guidance(game: Game, view: View, selected: number[]): string {
  const head = selected.at(-1);
  const piece = head === undefined ? undefined : pieceOf(game, view.cells[head]);
  if (piece) {
    const path = selected.map((cell) => view.names[cell]).join(' → ');
    return t('Selected: {0} ({1})', path, describePiece(game, piece));
  }
  return capitalised(view.prompt ?? '');
}

/** What goes under the board: what to know now, and the moves that have no cell. */
export function Strip({ game, entry, remark }: Props) {
  const { view, selected } = entry.board;
  const { secondary } = entry;
  const shown = selected.length > 0 && remark?.kind === 'refusal' ? null : remark;
  return (
    <div class="strip">
      <p class={`remark ${shown?.kind ?? ''}`} role="status">
        {shown && <Icon name={shown.kind === 'hint' ? 'hint' : 'alert'} />}
        {shown ? capitalised(shown.text) : guidance(game, view, selected)}
      </p>
      {selected.length === 0 &&
        entry.choices.map((choice) => (
          <Button key={choice.code} onClick={() => entry.choose(choice)}>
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
