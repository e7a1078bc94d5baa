// Works out what to animate from two boards, so that castling, undo and jumps need no rule.

import type { Cell, Motion } from '../api/types';
import { range } from './geometry';
import { cellsOf, isPiece } from './pieces';

export interface Transition {
  /** The cells that each moving piece passes, the last being where it now stands. */
  slides: Cell[][];
  arrivals: Cell[];
  /** `hops` is how far the moving piece has come when this one goes. */
  departures: { cell: Cell; letter: string; hops: number }[];
}

/** More changes than this are another position, and no move. */
const MOST_CHANGES = 60;

/** The part of the route that is still to be shown, if the move leads from one board to the other. */
function pathAhead(before: string, after: string, motion: Motion | null): Cell[] {
  const route = cellsOf(motion?.route ?? []);
  const path = route.slice(
    Math.max(
      0,
      route.findIndex((cell) => isPiece(before[cell])),
    ),
  );
  const [from, to] = [path[0], path.at(-1)];
  if (from === undefined || to === undefined || path.length < 2) {
    return [];
  }
  const moved = from === to || (!isPiece(after[from]) && before[to] !== after[to]);
  return moved && isPiece(before[from]) && isPiece(after[to]) ? path : [];
}

export function transitionBetween(
  before: string,
  after: string,
  motion: Motion | null,
): Transition {
  const changed = range(after.length).filter((cell) => before[cell] !== after[cell]);
  const transition: Transition = { slides: [], arrivals: [], departures: [] };
  if (before.length !== after.length || changed.length > MOST_CHANGES) {
    return transition;
  }

  const path = pathAhead(before, after, motion);
  const left = new Set(changed.filter((cell) => isPiece(before[cell]) && cell !== path[0]));
  if (path.length > 0) {
    transition.slides.push(path);
  }
  for (const to of changed.filter((cell) => isPiece(after[cell]) && cell !== path.at(-1))) {
    const from = [...left].find((cell) => before[cell] === after[to]);
    if (from === undefined) {
      transition.arrivals.push(to);
    } else {
      left.delete(from);
      transition.slides.push([from, to]);
    }
  }

  const takesAhead = path.length > 0 ? (motion?.takes?.slice(-path.length) ?? []) : [];
  for (const cell of left) {
    const hops = Math.max(0, takesAhead.indexOf(cell) - 1);
    transition.departures.push({ cell, letter: before.charAt(cell), hops });
  }
  return transition;
}
