import { useState } from 'preact/hooks';

import type { Cell, Choice, Game, LegalRoute, Route, View } from '../api/types';
import { useKeys } from '../app/keys';
import {
  goOnTo,
  nextSteps,
  pickCell,
  type Progress,
  progressOf,
  takenSoFar,
  viewDuring,
} from './entry';
import { cellsOf, hasArmies, isPiece } from './pieces';
import { useGestures } from './useGestures';
import type { Handlers } from './usePointer';

/** A move that is entered before its turn. */
export interface Premoving {
  /** The one that waits, if any. */
  route: Route;
  cancel: () => void;
}

interface Source {
  game: Game;
  view: View;
  /** Empty while no move may be entered. */
  legal: readonly LegalRoute[];
  /** Names the position. A half-entered move is dropped when it changes. */
  stamp: string;
  over: boolean;
  /** A move is on its way. What is entered meanwhile applies to the position that it leads to. */
  busy?: boolean;
  /** Given while `legal` holds premoves. */
  premoving?: Premoving;
  /** `move` is null for steps that start no legal route, which the server will explain. */
  onRoute: (route: Route, move: LegalRoute | null) => void;
}

export interface MoveEntry {
  board: {
    view: View;
    selected: Cell[];
    targets: Cell[];
    faded: Cell[];
    planned: Cell[];
    handlers: Handlers;
  };
  /** The choices that may come next, such as a promotion or a swap. */
  choices: Choice[];
  choose: (choice: Choice) => void;
  cancel: () => void;
  /** A choice such as the flag, and whether plain clicks make it for now. */
  secondary: { choice: Choice; on: boolean; toggle: () => void } | null;
}

type Gesture =
  | { kind: 'pick' | 'pick-with-secondary' | 'secondary'; cell: Cell }
  | { kind: 'drop'; cell: Cell; to: Cell | null };

/** Holds the steps of a move while a person enters it. */
export function useMoveEntry(source: Source): MoveEntry {
  const { game, view, legal, stamp, over, busy = false, premoving, onRoute } = source;
  const [entered, setEntered] = useState({ stamp, steps: [] as Route, early: false });
  const [secondaryOn, setSecondaryOn] = useState(false);
  // A piece that was picked up for a premove stays in the hand when the turn comes.
  const holds = entered.stamp === stamp || entered.early;
  const steps = holds && progressOf(legal, entered.steps).kind === 'partial' ? entered.steps : [];
  const next = nextSteps(legal, steps);
  const shown = viewDuring(view, steps);
  const secondary = game.choices.find((choice) => choice.secondary);
  const piecesMove = hasArmies(game);

  function setSteps(route: Route) {
    premoving?.cancel();
    setEntered({ stamp, steps: route, early: premoving !== undefined });
  }
  const cancel = () => setSteps([]);
  useKeys({ Escape: cancel });

  function follow(progress: Progress) {
    setSteps(progress.kind === 'partial' ? progress.steps : []);
    if (progress.kind === 'complete') {
      onRoute(progress.move.route, progress.move);
    } else if (progress.kind === 'illegal' && legal.length > 0 && !premoving) {
      onRoute(progress.steps, null);
    }
  }

  /** A piece that cannot move gets the reason that a click on it would. */
  function drop(from: Cell, to: Cell | null) {
    const grabbed = progressOf(legal, from === steps.at(-1) ? steps : [from]);
    if (grabbed.kind !== 'partial' || to === from) {
      follow(grabbed);
    } else if (to === null) {
      cancel();
    } else {
      follow(goOnTo(legal, grabbed.steps, to));
    }
  }

  function perform(gesture: Gesture) {
    const { kind, cell } = gesture;
    const marked = secondary && progressOf(legal, [secondary.code, cell]);
    // With the flag in hand, a cell that cannot take one still does what it usually does.
    const marks =
      kind === 'secondary' || (kind === 'pick-with-secondary' && marked?.kind !== 'illegal');
    if (gesture.kind === 'drop') {
      drop(cell, gesture.to);
    } else if (marked && marks) {
      follow(marked);
    } else if (!marks && (steps.length > 0 || !piecesMove || isPiece(view.cells[cell]))) {
      const takesBack = premoving?.route.length === 1 && premoving.route[0] === cell;
      follow(takesBack ? { kind: 'partial', steps: [] } : pickCell(legal, steps, cell));
    } else {
      cancel();
    }
  }

  const { waiting, add } = useGestures(busy, stamp, perform);
  const handlers: Handlers = {
    onPick: (cell) => add({ kind: secondaryOn ? 'pick-with-secondary' : 'pick', cell }),
    onSecondary:
      secondary || premoving?.route.length ? (cell) => add({ kind: 'secondary', cell }) : undefined,
    isOpen: (cell) => !premoving && next.has(cell),
    isEarly: (cell) => busy || (premoving !== undefined && next.has(cell)),
    canDrag: (cell) => piecesMove && (busy || legal.length > 0) && isPiece(shown.cells[cell]),
    onGrab: (cell) => setSteps(cell === steps.at(-1) ? steps : [cell]),
    onDrop: (cell, to) => add({ kind: 'drop', cell, to }),
  };

  return {
    board: {
      view: shown,
      selected: cellsOf(steps),
      targets: steps.length > 0 ? cellsOf([...next]) : [],
      faded: steps.length > 1 ? takenSoFar(legal, steps) : [],
      planned: cellsOf(premoving?.route ?? waiting.map(({ cell }) => cell)),
      handlers,
    },
    choices: game.choices.filter((choice) => !choice.secondary && next.has(choice.code)),
    choose: (choice) => follow(progressOf(legal, [...steps, choice.code])),
    cancel,
    secondary:
      secondary && !over
        ? { choice: secondary, on: secondaryOn, toggle: () => setSecondaryOn(!secondaryOn) }
        : null,
  };
}
