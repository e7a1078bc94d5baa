import type { Cell, Game, View } from '../api/types';
import { CELL, type Geometry, range } from './geometry';

export interface LayerProps {
  game: Game;
  view: View;
  geometry: Geometry;
}

/** Cells as one path. */
export function squaresPath(geometry: Geometry, cells: readonly Cell[] = []): string {
  return cells
    .map((cell) => geometry.corner(cell))
    .map(({ x, y }) => `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`)
    .join('');
}

/** Lines through the centres of the cells, or else between them. */
function linesPath({ rows, columns }: Geometry, throughCentres: boolean): string {
  const inset = throughCentres ? CELL / 2 : 0;
  const offsets = (count: number) =>
    range(throughCentres ? count : count + 1).map((index) => index * CELL + inset);
  return [
    ...offsets(columns).map((x) => `M${x} ${inset}V${rows * CELL - inset}`),
    ...offsets(rows).map((y) => `M${inset} ${y}H${columns * CELL - inset}`),
  ].join('');
}

export function Surface({ game, view, geometry }: LayerProps) {
  const { margin, width, height } = geometry;
  return (
    <g>
      <rect class="ground" x={-margin} y={-margin} width={width} height={height} />
      <path class="dark-squares" d={squaresPath(geometry, view.marks.dark)} />
      {game.surface !== 'chequered' && (
        <path class="lines" d={linesPath(geometry, game.surface === 'points')} />
      )}
      {view.marks.star?.map((cell) => (
        <circle key={cell} class="star" transform={geometry.at(cell)} cx={50} cy={50} r={10} />
      ))}
    </g>
  );
}
