// A move is entered by walking down the legal routes that the server gives. No rule is known here.

import { type Cell, EMPTY, type LegalRoute, type Route, type Step, type View } from '../api/types';
import { cellsOf, withChanges } from './pieces';

export type Progress =
  | { kind: 'partial'; steps: Route }
  | { kind: 'complete'; move: LegalRoute }
  /** Only the server can say why. */
  | { kind: 'illegal'; steps: Route };

export function routesFrom(legal: readonly LegalRoute[], steps: Route): LegalRoute[] {
  return legal.filter(({ route }) => steps.every((step, index) => route[index] === step));
}

export function nextSteps(legal: readonly LegalRoute[], steps: Route): Set<Step> {
  return new Set(routesFrom(legal, steps).flatMap(({ route }) => route[steps.length] ?? []));
}

export function progressOf(legal: readonly LegalRoute[], steps: Route): Progress {
  const [move] = routesFrom(legal, steps);
  if (move === undefined) {
    return { kind: 'illegal', steps };
  }
  return move.route.length === steps.length
    ? { kind: 'complete', move }
    : { kind: 'partial', steps };
}

/** The first of some routes, if they all enter the same move. */
export function soleMove([first, ...others]: readonly LegalRoute[]): LegalRoute | null {
  return first && others.every(({ move }) => move === first.move) ? first : null;
}

/** Takes the piece on to a cell. Jumps can be skipped, if only one move ends there. */
export function goOnTo(legal: readonly LegalRoute[], steps: Route, cell: Cell): Progress {
  const onward = progressOf(legal, [...steps, cell]);
  const move = soleMove(routesFrom(legal, steps).filter(({ route }) => route.at(-1) === cell));
  return onward.kind === 'illegal' && move && cell !== steps.at(-1)
    ? { kind: 'complete', move }
    : onward;
}

/** What a person means by picking a cell after `steps`. */
export function pickCell(legal: readonly LegalRoute[], steps: Route, cell: Cell): Progress {
  const afresh = progressOf(legal, [cell]);
  const onward = steps.length === 0 ? afresh : goOnTo(legal, steps, cell);
  if (onward.kind !== 'illegal') {
    return onward;
  }
  if (cell === steps.at(-1)) {
    return { kind: 'partial', steps: [] };
  }
  return afresh.kind === 'illegal' ? onward : afresh;
}

/** The pieces that the steps so far have jumped. */
export function takenSoFar(legal: readonly LegalRoute[], steps: Route): Cell[] {
  const takes = routesFrom(legal, steps)[0]?.takes ?? [];
  return takes
    .slice(0, steps.length)
    .filter((cell) => cell !== null && cell !== steps.at(-1)) as Cell[];
}

/** The board in mid-move, with the piece as far as it has come. */
export function viewDuring(view: View, steps: Route): View {
  const [from, ...onward] = cellsOf(steps);
  const head = onward.at(-1);
  if (from === undefined || head === undefined) {
    return view;
  }
  return withChanges(view, [
    [from, EMPTY],
    [head, view.cells.charAt(from)],
  ]);
}

/** The board after a move, to show until the server's own arrives. */
export function viewAfter(view: View, move: LegalRoute): View {
  if (move.changes === null) {
    return view;
  }
  const { dark, star } = view.marks;
  return { ...withChanges(view, move.changes), marks: { dark, star, last: cellsOf(move.route) } };
}
