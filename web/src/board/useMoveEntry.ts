import { useState } from 'preact/hooks';

import type { Cell, Choice, Game, LegalRoute, Route, View } from '../api/types';
import { useKeys } from '../app/keys';
import { nextSteps, pickCell, type Progress, progressOf, takenSoFar, viewDuring } from './entry';
import { cellsOf, isPiece } from './pieces';
import type { Handlers } from './usePointer';

interface Source {
  game: Game;
  view: View;
  /** Empty while no move may be entered. */
  legal: readonly LegalRoute[];
  /** Names the position. A half-entered move is dropped when it changes. */
  stamp: string;
  over: boolean;
  /** `move` is null for steps that start no legal route, which the server will explain. */
  onRoute: (route: Route, move: LegalRoute | null) => void;
}

export interface MoveEntry {
  board: { view: View; selected: Cell[]; targets: Cell[]; faded: Cell[]; handlers: Handlers };
  /** The choices that may come next, such as a promotion or a swap. */
  choices: Choice[];
  choose: (choice: Choice) => void;
  cancel: () => void;
  /** A choice such as the flag, and whether plain clicks make it for now. */
  secondary: { choice: Choice; on: boolean; toggle: () => void } | null;
}

/** Holds the steps of a move while a person enters it. */
export function useMoveEntry({ game, view, legal, stamp, over, onRoute }: Source): MoveEntry {
  const [entered, setEntered] = useState({ stamp, steps: [] as Route });
  const [secondaryOn, setSecondaryOn] = useState(false);
  const steps = entered.stamp === stamp && legal.length > 0 ? entered.steps : [];
  const starts = nextSteps(legal, []);
  const next = steps.length > 0 ? nextSteps(legal, steps) : starts;
  const secondary = game.choices.find((choice) => choice.secondary);
  const piecesMove = legal.some(({ route }) => cellsOf(route).length > 1);

  const setSteps = (route: Route) => setEntered({ stamp, steps: route });
  const cancel = () => setSteps([]);
  useKeys({ Escape: cancel });

  function follow(progress: Progress) {
    if (progress.kind === 'complete') {
      cancel();
      onRoute(progress.move.route, progress.move);
    } else if (progress.kind === 'partial') {
      setSteps(progress.steps);
    } else if (legal.length > 0) {
      cancel();
      onRoute(progress.steps, null);
    }
  }

  const onSecondary =
    secondary && ((cell: Cell) => follow(progressOf(legal, [secondary.code, cell])));

  function onPick(cell: Cell) {
    // With the flag in hand, a cell that cannot take one still does what it usually does.
    if (secondaryOn && secondary && nextSteps(legal, [secondary.code]).has(cell)) {
      onSecondary?.(cell);
    } else if (steps.length > 0 || !piecesMove || isPiece(view.cells[cell])) {
      follow(pickCell(legal, steps, cell));
    }
  }

  const handlers: Handlers = {
    onPick,
    onSecondary,
    isOpen: (cell) => next.has(cell),
    canDrag: (cell) => piecesMove && (steps.length > 1 ? cell === steps.at(-1) : starts.has(cell)),
    onGrab: (cell) => setSteps(cell === steps.at(-1) ? steps : [cell]),
    onDrop: (from, to) => {
      if (to === null) {
        cancel();
      } else {
        follow(pickCell(legal, from === steps.at(-1) ? steps : [from], to));
      }
    },
  };

  return {
    board: {
      view: viewDuring(view, steps),
      selected: cellsOf(steps),
      targets: steps.length > 0 ? cellsOf([...next]) : [],
      faded: steps.length > 1 ? takenSoFar(legal, steps) : [],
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
