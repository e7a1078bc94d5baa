import { useRef, useState } from 'preact/hooks';

import { messageOf } from '../api/http';
import { api } from '../api/routes';
import type { Attempt, GameState, Hint, LegalRoute, PlainAction } from '../api/types';
import { complain } from '../app/messages';
import { playSound } from '../app/sound';
import type { Remark } from '../table/Strip';
import type { LiveGame } from './useLiveGame';

/** What a person does in a game, and what comes of it until the position changes. */
export function usePlay(state: GameState, act: LiveGame['act']) {
  const { stamp } = state;
  const [sent, setSent] = useState<{ stamp: string; move: LegalRoute } | null>(null);
  const [refusal, setRefusal] = useState<{ stamp: string; text: string } | null>(null);
  const [advice, setAdvice] = useState<Hint | null>(null);
  const [askingHint, setAskingHint] = useState(false);
  const seen = useRef(stamp);

  // A stamp comes back after an undo, and must not bring these back with it.
  if (seen.current !== stamp) {
    seen.current = stamp;
    setSent(null);
    setRefusal(null);
    setAdvice(null);
  }

  async function move(attempt: Attempt, known: LegalRoute | null): Promise<boolean> {
    setRefusal(null);
    setSent(known && { stamp, move: known });
    try {
      await act({ action: 'move', stamp, ...attempt });
      return true;
    } catch (error) {
      setSent(null);
      setRefusal({ stamp, text: messageOf(error) });
      playSound('refused');
      return false;
    }
  }

  function askHint() {
    if (!askingHint) {
      setRefusal(null);
      setAskingHint(true);
      void api
        .hint(state.id)
        .then(setAdvice, complain)
        .finally(() => setAskingHint(false));
    }
  }

  const hint = advice?.stamp === stamp && !state.outcome ? advice : null;
  const remark: Remark | null =
    refusal?.stamp === stamp
      ? { kind: 'refusal', text: refusal.text }
      : hint && { kind: 'hint', text: hint.text };

  return {
    /** The move that shows on the board while the server confirms it. */
    pending: sent?.stamp === stamp && !state.outcome ? sent.move : null,
    remark,
    hint,
    askingHint,
    move,
    askHint,
    perform: (action: PlainAction) => void act({ action }).catch(complain),
  };
}

export type Play = ReturnType<typeof usePlay>;
