import { useRef, useState } from 'preact/hooks';

import { messageOf } from '../api/http';
import { api } from '../api/routes';
import type { Action, Attempt, GameState, LegalRoute, PlainAction, Warning } from '../api/types';
import { complain } from '../app/messages';
import { settings } from '../app/settings';
import { playSound } from '../app/sound';
import type { LiveGame } from './useLiveGame';

/** A move that waits for the player's second thoughts. */
export interface Doubt {
  warning: Warning;
  explained: boolean;
}

/** A coach who cannot answer must not hold up the game. */
async function warningFor({ id, players, you }: GameState, attempt: Attempt) {
  const wanted = settings.value.warnings && players.length > 1 && you.can.includes('hint');
  const answer = wanted ? await api.warning(id, attempt).catch(() => null) : null;
  return answer?.warning;
}

/** What a person does in a game, and what comes of it until the position changes. */
export function usePlay(state: GameState, act: LiveGame['act']) {
  const { stamp } = state;
  const [sent, setSent] = useState<{ stamp: string; move: LegalRoute } | null>(null);
  const [refusal, setRefusal] = useState<{ stamp: string; text: string } | null>(null);
  const [doubt, setDoubt] = useState<(Doubt & { stamp: string }) | null>(null);
  const seen = useRef(stamp);
  const underWay = useRef(new Set<Action['action']>());

  // A stamp comes back after an undo, and must not bring these back with it.
  if (seen.current !== stamp) {
    seen.current = stamp;
    setSent(null);
    setRefusal(null);
    setDoubt(null);
  }

  async function send(attempt: Attempt): Promise<boolean> {
    try {
      await act({ action: 'move', stamp, ...attempt });
      return true;
    } catch (error) {
      takeBack();
      setRefusal({ stamp, text: messageOf(error) });
      playSound('refused');
      return false;
    }
  }

  function takeBack() {
    setSent(null);
    setDoubt(null);
  }

  async function move(attempt: Attempt, known: LegalRoute | null): Promise<boolean> {
    setRefusal(null);
    setDoubt(null);
    setSent(known && { stamp, move: known });
    const warning = await warningFor(state, attempt);
    if (warning) {
      setDoubt({ stamp, warning, explained: false });
      playSound('offer');
      return true;
    }
    return send(attempt);
  }

  /** A second press before the answer means nothing more, except that undo goes further back. */
  function perform(action: Action) {
    const kind = action.action;
    if (kind === 'undo' || !underWay.current.has(kind)) {
      underWay.current.add(kind);
      void act(action)
        .catch(complain)
        .finally(() => underWay.current.delete(kind));
    }
  }

  const isCurrent = (about: { stamp: string } | null) => about?.stamp === stamp && !state.outcome;
  return {
    /** The move that shows on the board while the server confirms it. */
    pending: isCurrent(sent) ? (sent?.move ?? null) : null,
    refusal: isCurrent(refusal) ? (refusal?.text ?? null) : null,
    forgetRefusal: () => setRefusal(null),
    doubt: isCurrent(doubt) ? doubt : null,
    explain: () => setDoubt(doubt && { ...doubt, explained: true }),
    insist: ({ warning }: Doubt) => void send({ route: warning.move.route }),
    takeBack,
    move,
    rematchAt: (level: number) => perform({ action: 'rematch', level }),
    perform: (action: PlainAction) => perform({ action }),
  };
}

export type Play = ReturnType<typeof usePlay>;
