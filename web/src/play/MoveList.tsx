import './MoveList.css';

import type { ComponentChildren } from 'preact';

import type { Game, Move } from '../api/types';
import { t } from '../app/words';
import { Sheet, SheetMove } from '../table/Sheet';

interface Props {
  game: Game;
  moves: Move[];
  ply: number;
  onShow: (ply: number) => void;
  /** What to put after the move of a ply. */
  after?: (ply: number) => ComponentChildren;
}

/** A row for each number. A gomoku opening may put more than two moves under one. */
function rowsOf(moves: Move[]) {
  const rows = new Map<number, (Move & { ply: number })[]>();
  moves.forEach((move, index) => {
    rows.set(move.number, [...(rows.get(move.number) ?? []), { ...move, ply: index + 1 }]);
  });
  return [...rows];
}

export function MoveList({ game, moves, ply, onShow, after }: Props) {
  return (
    <Sheet current={ply}>
      {moves.length === 0 && <p class="muted">{t('The moves will appear here.')}</p>}
      {rowsOf(moves).map(([number, row]) => (
        <div key={number} class="move-row">
          <span>{number}</span>
          {row[0]?.colour !== game.first && <span class="sheet-move">…</span>}
          {row.map((move) => (
            <SheetMove key={move.ply} current={move.ply === ply} onClick={() => onShow(move.ply)}>
              {move.notation}
              {after?.(move.ply)}
            </SheetMove>
          ))}
        </div>
      ))}
    </Sheet>
  );
}
