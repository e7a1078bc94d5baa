import './EvaluationBar.css';

import { useRef } from 'preact/hooks';

import type { Outcome, Score } from '../api/types';
import { classes } from '../ui/classes';

/** The score at which a side has about three quarters of the bar. */
const SCALE_CP = 270;

function shareOfWhite(score: Score | undefined, outcome: Outcome | null): number | undefined {
  if (outcome) {
    return outcome.winner === null ? 0.5 : Number(outcome.winner === 'white');
  }
  if (score === undefined) {
    return undefined;
  }
  return 'mate' in score ? Number(score.mate > 0) : 1 / (1 + Math.exp(-score.cp / SCALE_CP));
}

interface Props {
  score: Score | undefined;
  outcome: Outcome | null;
  flipped: boolean;
  on: boolean;
}

/** The panel gives the same in figures. Between positions the bar stays where it was. */
export function EvaluationBar({ score, outcome, flipped, on }: Props) {
  const share = useRef(0.5);
  share.current = on ? (shareOfWhite(score, outcome) ?? share.current) : 0.5;
  return (
    <div
      class={classes('evaluation-bar', { flipped, off: !on })}
      style={{ '--share': share.current }}
      aria-hidden="true"
    />
  );
}
