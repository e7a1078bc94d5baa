import { useState } from 'preact/hooks';

import { api } from '../api/routes';
import type { GameState, Hint, Stamped, Threat } from '../api/types';
import { complain } from '../app/messages';
import { type Advice, arrowsOfReason, stagesOfHint } from '../coach/drawing';

type Question = 'hint' | 'threat';

/** What the coach has been asked about the present position, and its answers. */
export function useAdvice({ id, stamp, view, outcome }: GameState) {
  const [hint, setHint] = useState<Stamped<Hint> | null>(null);
  const [threat, setThreat] = useState<Stamped<Threat> | null>(null);
  const [given, setGiven] = useState(0);
  const [topic, setTopic] = useState<Question | null>(null);
  const [asking, setAsking] = useState<Question | null>(null);
  const [seen, setSeen] = useState(stamp);

  // A stamp comes back after an undo, and must not bring these back with it.
  if (seen !== stamp) {
    setSeen(stamp);
    setHint(null);
    setTopic(null);
  }

  const stages = hint?.stamp === stamp ? stagesOfHint(hint, view) : [];

  function ask<T>(question: Question, request: () => Promise<T>, keep: (answer: T) => void) {
    if (asking === null) {
      setAsking(question);
      void request()
        .then((answer) => {
          keep(answer);
          setTopic(question);
        }, complain)
        .finally(() => setAsking(null));
    }
  }

  function askHint() {
    if (stages.length > 0) {
      setGiven(Math.min(given + 1, stages.length));
      setTopic('hint');
    } else {
      setGiven(1);
      ask('hint', () => api.hint(id), setHint);
    }
  }

  function latest(): Advice | undefined {
    if (topic === 'threat' && threat?.stamp === stamp) {
      return {
        text: threat.text,
        arrows: threat.reason ? arrowsOfReason(threat.reason, view) : [],
      };
    }
    return topic === 'hint' ? stages[given - 1] : undefined;
  }

  const shown = outcome ? undefined : latest();
  return {
    shown,
    chances: shown && hint?.chances,
    progress: { given, stages: stages.length },
    asking,
    askHint,
    askThreat: () => ask('threat', () => api.threat(id), setThreat),
  };
}

export type Adviser = ReturnType<typeof useAdvice>;
