import { useState } from 'preact/hooks';

import { messageOf } from '../api/http';
import { api } from '../api/routes';
import type { Attempt, Drill, DrillAction, DrillNews, Hint, LegalRoute } from '../api/types';
import { playSound } from '../app/sound';

/** A right answer stays on the board this long before its reply. */
const REPLY_PAUSE_MS = 450;

const SOUNDS = { solved: 'won', right: 'move', almost: 'offer', wrong: 'refused' } as const;

const NO_NEWS = { feedback: null, hint: null, solution: null, result: null };

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

/** One attempt at a puzzle. The server judges it, and says when it is over. */
export function useDrill(first: Drill) {
  const [news, setNews] = useState<DrillNews>({ ...NO_NEWS, drill: first });
  const [hint, setHint] = useState<{ hint: Hint; given: number } | null>(null);
  const [pending, setPending] = useState<LegalRoute | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function send(action: DrillAction): Promise<DrillNews | null> {
    if (busy) {
      return null;
    }
    setBusy(true);
    setRefusal(null);
    try {
      const next = await api.drill(news.drill, action);
      if (next.feedback?.kind === 'right' && 'route' in action) {
        await pause(REPLY_PAUSE_MS);
      }
      setNews(next);
      return next;
    } catch (error) {
      setRefusal(messageOf(error));
      return null;
    } finally {
      setPending(null);
      setBusy(false);
    }
  }

  async function answer(attempt: Attempt, known: LegalRoute | null): Promise<boolean> {
    setPending(known);
    const feedback = (await send({ action: 'answer', ...attempt }))?.feedback;
    if (feedback?.kind === 'right' || feedback?.kind === 'solved') {
      setHint(null);
    }
    playSound(feedback ? SOUNDS[feedback.kind] : 'refused');
    return Boolean(feedback);
  }

  const retry = () => setNews({ ...news, feedback: null });

  async function askHint() {
    if (hint) {
      retry();
      setRefusal(null);
      setHint({ ...hint, given: hint.given + 1 });
    } else {
      const found = (await send({ action: 'hint' }))?.hint;
      setHint(found ? { hint: found, given: 1 } : null);
    }
  }

  return {
    first,
    news,
    hint,
    pending,
    refusal,
    busy,
    answer,
    retry,
    askHint: () => void askHint(),
    giveUp: () => void send({ action: 'give-up' }),
    skip: async () => (await send({ action: 'skip' })) !== null,
  };
}

export type DrillControl = ReturnType<typeof useDrill>;
