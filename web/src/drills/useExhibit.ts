import { useState } from 'preact/hooks';

import type { DrillNews, Frame, Game, Motion, Reason, View } from '../api/types';
import { announce } from '../app/messages';
import { t } from '../app/words';
import { arrowsOfReason, viewOfFrame } from '../coach/drawing';
import { moveText } from '../play/texts';
import type { Stride } from '../table/Stepper';

/** A line that the board can show instead of the puzzle: a refutation, or the solution. */
interface Exhibit {
  view: View;
  motion: Motion | null;
  reason: Reason;
  line: Frame[];
}

function exhibitOf({ drill, feedback, solution }: DrillNews): Exhibit | null {
  if (solution) {
    return { ...solution, motion: null };
  }
  if (!feedback?.reason) {
    return null;
  }
  const { move, reason } = feedback;
  return { view: viewOfFrame(drill.view, move), motion: move, reason, line: reason.line };
}

/** How many moves of the solution the board holds. None if another good answer was found. */
function movesOnBoard({ drill, solution }: DrillNews): number {
  return (solution?.line.findIndex(({ cells }) => cells === drill.view.cells) ?? -1) + 1;
}

export function useExhibit(game: Game, news: DrillNews) {
  const [chosen, setChosen] = useState<{ news: DrillNews; depth: number } | null>(null);
  const exhibit = exhibitOf(news);
  if (exhibit === null) {
    return null;
  }
  const { line, reason } = exhibit;
  const own = chosen?.news === news ? chosen.depth : null;
  // Whoever has solved it first sees their own last move.
  const atRest = own === null && news.feedback?.kind === 'solved';
  const depth = own ?? (atRest ? movesOnBoard(news) : 0);
  const frame = line[depth - 1];

  function show(wanted: number) {
    const within = Math.max(0, Math.min(line.length, wanted));
    const reached = line[within - 1];
    setChosen({ news, depth: within });
    announce(reached ? moveText(game, reached) : t('Start position'));
  }

  function step(stride: Stride) {
    show({ first: 0, previous: depth - 1, next: depth + 1, last: line.length }[stride]);
  }

  const scene = frame
    ? { view: viewOfFrame(exhibit.view, frame), motion: frame, arrows: [] }
    : { view: exhibit.view, motion: exhibit.motion, arrows: arrowsOfReason(reason, exhibit.view) };
  return { line, depth, scene: atRest ? null : scene, show, step };
}

export type ExhibitControl = ReturnType<typeof useExhibit>;
