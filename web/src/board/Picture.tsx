import './Picture.css';

import type { Game, View } from '../api/types';
import { type Arrow, Arrows } from './Arrows';
import { Coordinates } from './Coordinates';
import { Geometry } from './geometry';
import { type MarkProps, MarksOver, MarksUnder } from './Marks';
import { PieceLayer, type PieceProps } from './PieceLayer';
import { type LayerProps, Surface } from './Surface';

export interface Decorations extends MarkProps, PieceProps {
  arrows?: readonly Arrow[];
}

/** Any game's board, to look at. A screen reader gets the grid that lies over it instead. */
export function Picture(props: LayerProps & Decorations) {
  const { game, view, geometry, arrows = [] } = props;
  return (
    <svg class={`picture ${game.surface}`} viewBox={geometry.viewBox} aria-hidden="true">
      <Surface {...props} />
      <MarksUnder {...props} />
      {geometry.labelled && <Coordinates {...props} />}
      <PieceLayer {...props} cells={view.cells} />
      <MarksOver {...props} />
      <Arrows geometry={geometry} arrows={arrows} />
    </svg>
  );
}

export function Thumbnail({ game, view }: { game: Game; view: View }) {
  return (
    <span class="thumbnail">
      <Picture game={game} view={view} geometry={new Geometry(game, view, false, false)} />
    </span>
  );
}
