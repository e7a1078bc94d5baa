import { notify } from '../app/messages';
import { t } from '../app/words';
import { ApiError } from './http';

/** For what never waits, such as a move. */
export const PROMPT_MS = 8000;

/** For what may search, or wait its 30 seconds for the library. */
export const PATIENT_MS = 45_000;

/** Fails a request that hangs, so that no page stays frozen, and says so if that takes a while. */
export function within<T>(limitMs: number, request: Promise<T>): Promise<T> {
  const timers: number[] = [];
  const silence = new Promise<never>((_, reject) => {
    const giveUp = () =>
      reject(new ApiError('unreachable', t('Damoku has not answered. Try again.')));
    timers.push(window.setTimeout(giveUp, limitMs));
    if (limitMs > PROMPT_MS) {
      timers.push(window.setTimeout(() => notify(t('Still waiting for an answer…')), PROMPT_MS));
    }
  });
  return Promise.race([request, silence]).finally(() => timers.forEach(clearTimeout));
}
