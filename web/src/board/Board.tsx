import './Board.css';

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import type { Cell, Colour, Game, View } from '../api/types';
import type { Arrow } from './Arrows';
import { Geometry } from './geometry';
import { Grid } from './Grid';
import { type Decorations, Picture } from './Picture';
import { PieceIcon } from './PieceIcon';
import { pieceOf } from './pieces';
import { type Handlers, usePointer } from './usePointer';

/** A finger hides a smaller cell than this, so the first tap aims and the second plays. */
const FINGER_PIXELS = { points: 32, tiles: 24, chequered: 0, plain: 0 };

export interface BoardProps extends Decorations {
  game: Game;
  view: View;
  flipped: boolean;
  handlers?: Handlers;
  /** The colour of the stone that shows under the pointer. */
  turn?: Colour;
  /** Laid over the cells. */
  children?: ComponentChildren;
}

function toggled(arrows: Arrow[], from: Cell, to: Cell): Arrow[] {
  const cells = from === to ? [from] : [from, to];
  const others = arrows.filter((arrow) => arrow.cells.join() !== cells.join());
  return others.length < arrows.length ? others : [...arrows, { cells, pen: 'drawn' }];
}

/** The one board of every game and page. It knows no rules: a view comes in, and cells go out. */
export function Board({ flipped, handlers = {}, turn, children, ...shown }: BoardProps) {
  const { game, view, faded = [], arrows = [] } = shown;
  const geometry = new Geometry(game, view, flipped, true);
  const [drawn, setDrawn] = useState<Arrow[]>([]);
  const [aimed, setAimed] = useState<Cell | null>(null);

  function onTap(cell: Cell, byFinger: boolean) {
    const cellPixels = (events.ref.current?.clientWidth ?? 0) / view.columns;
    const aims = byFinger && cellPixels < FINGER_PIXELS[game.surface];
    setDrawn([]);
    if (aims && cell !== aimed && (handlers.isOpen?.(cell) || handlers.isEarly?.(cell))) {
      setAimed(cell);
    } else {
      setAimed(null);
      handlers.onPick?.(cell);
    }
  }

  const { events, dragged, dropped, forgetDrop } = usePointer(geometry, {
    ...handlers,
    onTap,
    onDraw: (from, to) => setDrawn(toggled(drawn, from, to)),
  });

  useLayoutEffect(() => {
    setDrawn([]);
    setAimed(null);
    forgetDrop();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- all three end with the position
  }, [view.cells]);

  const style = {
    '--ratio': geometry.width / geometry.height,
    '--columns': view.columns,
    '--rows': view.rows,
    '--margin-x': `${(100 * geometry.margin) / geometry.width}%`,
    '--margin-y': `${(100 * geometry.margin) / geometry.height}%`,
  };

  return (
    <div class={`board ${game.surface}`} data-turn={turn} style={style}>
      <Picture
        {...shown}
        geometry={geometry}
        arrows={[...arrows, ...drawn]}
        faded={dragged === null ? faded : [...faded, dragged]}
        dropped={dropped}
      />
      <div class="cells" {...events}>
        <Grid {...shown} geometry={geometry} handlers={handlers} aimed={aimed} />
        <div class="hand">
          {dragged !== null && <PieceIcon piece={pieceOf(game, view.cells[dragged])} />}
        </div>
      </div>
      {children}
    </div>
  );
}
