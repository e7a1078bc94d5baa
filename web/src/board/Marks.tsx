import type { ComponentChildren } from 'preact';

import type { Cell, Chances } from '../api/types';
import { t } from '../app/words';
import type { Geometry } from './geometry';
import { isPiece } from './pieces';
import { type LayerProps, squaresPath } from './Surface';

export interface MarkProps {
  /** The cells of the move that is being entered, and those that may follow. */
  selected?: readonly Cell[];
  targets?: readonly Cell[];
  /** The cells of moves that wait for their turn. */
  planned?: readonly Cell[];
  chances?: Chances | null;
}

const CERTAIN = 1000;

/** Never rounds a doubt to a certainty. */
export function percentOf(perMille: number): number {
  const certain = perMille === 0 || perMille === CERTAIN;
  return certain ? perMille / 10 : Math.min(99, Math.max(1, Math.round(perMille / 10)));
}

interface EachProps {
  geometry: Geometry;
  cells: readonly Cell[] | undefined;
  draw: (cell: Cell) => ComponentChildren;
}

function Each({ geometry, cells = [], draw }: EachProps) {
  return (
    <>
      {[...new Set(cells)].map((cell) => (
        <g key={cell} transform={geometry.at(cell)}>
          {draw(cell)}
        </g>
      ))}
    </>
  );
}

const disc = (name: string, radius: number) => <circle class={name} cx={50} cy={50} r={radius} />;

function chance(perMille: number) {
  const kind = perMille === 0 ? 'safe' : perMille === CERTAIN ? 'mined' : 'doubtful';
  return (
    <g class={`chance ${kind}`}>
      <rect x={3} y={3} width={94} height={86} rx={5} />
      <text x={50} y={48}>
        {t('{0}%', percentOf(perMille))}
      </text>
    </g>
  );
}

export function MarksUnder({ game, view, geometry, selected }: LayerProps & MarkProps) {
  const { last, winning, taken, check, must_capture: forced } = view.marks;
  if (game.surface === 'points') {
    return null;
  }
  const tiles = game.surface === 'tiles';
  return (
    <g>
      <path
        class="last-tint"
        d={squaresPath(
          geometry,
          last?.filter((cell) => !winning?.includes(cell)),
        )}
      />
      <path class="winning-tint" d={squaresPath(geometry, winning)} />
      <path class="selected-tint" d={squaresPath(geometry, selected)} />
      {tiles && <path class="alarm-tint" d={squaresPath(geometry, check)} />}
      {!tiles && (
        <Each
          geometry={geometry}
          cells={check}
          draw={() => [49, 43, 37, 31].map((radius) => disc('alarm-glow', radius))}
        />
      )}
      <Each
        geometry={geometry}
        cells={taken?.filter((cell) => !isPiece(view.cells[cell]))}
        draw={() => <path class="taken" d="M38 38 62 62M62 38 38 62" />}
      />
      {!selected?.length && (
        <Each geometry={geometry} cells={forced} draw={() => disc('forced', 46)} />
      )}
    </g>
  );
}

export function MarksOver(props: LayerProps & MarkProps) {
  const { game, view, geometry, targets, planned, chances } = props;
  const { last, winning, forbidden, offered } = view.marks;
  const occupied = (cell: Cell) => isPiece(view.cells[cell]);
  const each = (cells: EachProps['cells'], draw: EachProps['draw']) => (
    <Each geometry={geometry} cells={cells} draw={draw} />
  );
  return (
    <g>
      {/* A stone covers its cell, so its marks go on top. */}
      {game.surface === 'points' && each(winning, () => disc('winning-ring', 45))}
      {game.surface === 'points' && each(last?.filter(occupied), () => disc('last-dot', 14))}

      {each(forbidden, () => (
        <path class="forbidden" d="M24 24 76 76M76 24 24 76" />
      ))}
      {each(offered, () => disc('offered', 26))}
      {each(planned, () =>
        game.surface === 'points' ? (
          disc('planned stone', 42)
        ) : (
          <rect class="planned" x={4} y={4} width={92} height={92} rx={6} />
        ),
      )}
      {each(targets, (cell) => (occupied(cell) ? disc('target-ring', 45) : disc('target-dot', 15)))}
      {chances?.per_mille.map(
        (perMille, cell) =>
          perMille !== null && (
            <g key={cell} transform={geometry.at(cell)}>
              {chance(perMille)}
            </g>
          ),
      )}
    </g>
  );
}
