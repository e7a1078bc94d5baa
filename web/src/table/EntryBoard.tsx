import type { Colour } from '../api/types';
import { Board, type BoardProps } from '../board/Board';
import { ChoicePicker } from '../board/ChoicePicker';
import type { MoveEntry } from '../board/useMoveEntry';

type Props = Omit<BoardProps, 'view'> & { turn: Colour; entry: MoveEntry };

/** The board on which moves are entered. */
export function EntryBoard({ entry, ...board }: Props) {
  const choosing = entry.board.selected.length > 0 && entry.choices.length > 0;
  return (
    <Board {...board} {...entry.board}>
      {choosing && (
        <ChoicePicker game={board.game} turn={board.turn} entry={entry} flipped={board.flipped} />
      )}
    </Board>
  );
}
