import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import type { Cell, Game, Motion } from '../api/types';
import { classes } from '../ui/classes';
import { CELL, type Geometry, range } from './geometry';
import { pieceOf } from './pieces';
import { type Transition, transitionBetween } from './transition';

const HOP_MS = 190;
const ROOM_FOR_NUMBER = 5;
const STILL: Transition = { slides: [], arrivals: [], departures: [] };
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export interface PieceProps {
  /** The move that led here, if it is known. */
  motion?: Motion | null;
  /** Pieces that are in the hand, or jumped and about to go. */
  faded?: readonly Cell[];
  /** A piece that was dragged here needs no slide. */
  dropped?: Cell | null;
}

interface Props extends PieceProps {
  game: Game;
  cells: string;
  geometry: Geometry;
}

function animate(layer: Element, geometry: Geometry, transition: Transition) {
  const find = (kind: string, cell: Cell) => layer.querySelector(`[data-${kind}="${cell}"]`);

  for (const path of transition.slides) {
    const end = path.at(-1) ?? 0;
    const home = geometry.corner(end);
    const frames = path.map((cell) => {
      const { x, y } = geometry.corner(cell);
      return { transform: `translate(${x - home.x}px, ${y - home.y}px)`, easing: 'ease-in-out' };
    });
    find('piece', end)?.animate(frames, HOP_MS * (path.length - 1));
  }
  for (const cell of transition.arrivals) {
    find('piece', cell)?.animate({ opacity: [0.3, 1] }, HOP_MS / 2);
  }
  for (const { cell, hops } of transition.departures) {
    const timing = { delay: hops * HOP_MS, duration: HOP_MS, fill: 'backwards' } as const;
    find('departed', cell)?.animate({ opacity: [1, 0] }, timing);
  }
}

export function PieceLayer({ game, cells, geometry, motion = null, faded = [], dropped }: Props) {
  const layer = useRef<SVGGElement>(null);
  const shown = useRef(cells);
  const inset = game.numbered && geometry.labelled ? ROOM_FOR_NUMBER : 0;

  /* eslint-disable react-hooks/exhaustive-deps -- only a change of the pieces starts a transition */
  const transition = useMemo(() => {
    const found = reducedMotion.matches ? STILL : transitionBetween(shown.current, cells, motion);
    return { ...found, slides: found.slides.filter((path) => path.at(-1) !== dropped) };
  }, [cells]);

  useLayoutEffect(() => {
    shown.current = cells;
    if (layer.current) {
      animate(layer.current, geometry, transition);
    }
  }, [transition]);
  /* eslint-enable react-hooks/exhaustive-deps */

  function draw(cell: Cell, letter: string, kind: 'piece' | 'departed') {
    const piece = pieceOf(game, letter);
    const { x, y } = geometry.corner(cell);
    return (
      piece && (
        <use
          key={`${kind} ${cell} ${letter}`}
          class={classes(kind, { faded: kind === 'piece' && faded.includes(cell) })}
          href={`#${piece.symbol}`}
          x={x + inset}
          y={y + inset}
          width={CELL - 2 * inset}
          height={CELL - 2 * inset}
          {...{ [`data-${kind}`]: cell }}
        />
      )
    );
  }

  // A sliding piece is drawn last, so that it passes over the others.
  const sliding = (cell: Cell) => Number(transition.slides.some((path) => path.at(-1) === cell));
  const order = range(cells.length).sort((a, b) => sliding(a) - sliding(b));
  return (
    <g ref={layer}>
      {transition.departures.map(({ cell, letter }) => draw(cell, letter, 'departed'))}
      {order.map((cell) => draw(cell, cells.charAt(cell), 'piece'))}
    </g>
  );
}
