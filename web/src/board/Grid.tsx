import { useRef, useState } from 'preact/hooks';

import { type Cell, OFF_BOARD } from '../api/types';
import { t } from '../app/words';
import { classes } from '../ui/classes';
import { describeCell } from './describe';
import { range } from './geometry';
import type { MarkProps } from './Marks';
import type { LayerProps } from './Surface';
import type { Handlers } from './usePointer';

const ARROWS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props extends LayerProps, MarkProps {
  handlers: Handlers;
  aimed: Cell | null;
}

/** The invisible cells over the picture, for the pointer, the keyboard and screen readers. */
export function Grid(props: Props) {
  const { game, view, geometry, selected, handlers, aimed } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<Cell | null>(null);
  const middle = geometry.cellAt(Math.floor(view.rows / 2), Math.floor(view.columns / 2));
  const cursor = visited !== null && visited < view.cells.length ? visited : middle;

  function focus(row: number, column: number) {
    if (geometry.contains(row, column)) {
      grid.current
        ?.querySelector<HTMLElement>(`[data-cell="${geometry.cellAt(row, column)}"]`)
        ?.focus();
    }
  }

  function onKey(event: KeyboardEvent, cell: Cell) {
    const { row, column } = geometry.placeOf(cell);
    const arrow = ARROWS[event.key];
    if (arrow) {
      focus(row + arrow[0], column + arrow[1]);
    } else if (event.key === 'Home' || event.key === 'End') {
      focus(row, event.key === 'Home' ? 0 : view.columns - 1);
    } else if (event.key === 'Enter' || event.key === ' ') {
      (event.shiftKey ? handlers.onSecondary : handlers.onPick)?.(cell);
    } else {
      return;
    }
    event.preventDefault();
  }

  const drawCell = (cell: Cell) => (
    <div
      key={cell}
      role="gridcell"
      class={classes('cell', {
        draggable: handlers.canDrag?.(cell),
        open: handlers.isOpen?.(cell),
        early: handlers.isEarly?.(cell),
        aimed: cell === aimed,
      })}
      data-cell={cell}
      tabIndex={cell === cursor ? 0 : -1}
      aria-label={
        view.cells[cell] === OFF_BOARD ? t('not played on') : describeCell(game, view, cell, props)
      }
      aria-selected={selected?.includes(cell) ? true : undefined}
      onFocus={() => setVisited(cell)}
      onKeyDown={(event) => onKey(event, cell)}
    />
  );

  return (
    <div ref={grid} class="grid" role="grid" aria-label={t('Board: {0}', game.title)}>
      {range(view.rows).map((row) => (
        <div key={row} role="row">
          {range(view.columns).map((column) => drawCell(geometry.cellAt(row, column)))}
        </div>
      ))}
    </div>
  );
}
