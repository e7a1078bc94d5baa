import { OFF_BOARD } from '../api/types';
import { CELL, range } from './geometry';
import type { LayerProps } from './Surface';

function SquareNumbers({ view, geometry }: LayerProps) {
  const played = range(view.cells.length).filter((cell) => view.cells[cell] !== OFF_BOARD);
  return (
    <g class="coordinates" style={{ '--size': 18 }}>
      {played.map((cell) => (
        <text key={cell} transform={geometry.at(cell)} x={2} y={11}>
          {view.names[cell]}
        </text>
      ))}
    </g>
  );
}

/** In the margin if there is one, and otherwise in the corners of the cells at the edge. */
function RowsAndColumns({ view, geometry }: LayerProps) {
  const { rows, columns, margin, flipped } = geometry;
  const outside = margin > 0;
  const size = outside ? Math.min(38, 14 + 1.5 * columns) : Math.max(10, 2.1 * columns);
  const inOrder = (names: string[]) => (flipped ? [...names].reverse() : names);
  const across = outside
    ? { x: CELL / 2, y: margin / 2.4 }
    : { x: CELL - size / 2, y: -size / 1.6 };
  const down = outside ? { x: -margin / 2.2, y: CELL / 2 } : { x: size / 2, y: size / 1.4 };
  return (
    <g class="coordinates" style={{ '--size': size }} text-anchor="middle">
      {inOrder(view.column_names).map((name, index) => (
        <text key={name} x={index * CELL + across.x} y={rows * CELL + across.y}>
          {name}
        </text>
      ))}
      {inOrder(view.row_names).map((name, index) => (
        <text key={name} x={down.x} y={index * CELL + down.y}>
          {name}
        </text>
      ))}
    </g>
  );
}

export function Coordinates(props: LayerProps) {
  return props.game.numbered ? <SquareNumbers {...props} /> : <RowsAndColumns {...props} />;
}
