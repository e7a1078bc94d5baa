// Searches and reviews. Each is a fiber of the module, which runs for a slice and then pauses, so
// that the event loop can turn. All of them together get one slice for each turn.

import { checkCallback } from './arguments.js';
import type { Pointer } from './c.js';
import { badArgument } from './errors.js';
import { loadMissingWeights } from './module.js';
import { Gate, nextTurn, SLICE_MS, untilAborted } from './turns.js';
import type { Watching } from './types.js';
import { c, madeJson } from './wasm.js';

/** Each has a stack and a hash table, so any more wait for their turn. */
export const running = new Gate(8);
const slices = new Gate(1);

export interface Job<P> extends Watching<P> {
  /** Whether it should end early, with what it has. */
  mustStop?: () => boolean;
}

export function checkWatching({ signal, onProgress }: Watching<never>): void {
  checkCallback(onProgress, 'onProgress');
  if (
    signal !== undefined &&
    typeof (signal as AbortSignal | null)?.throwIfAborted !== 'function'
  ) {
    throw badArgument('the signal must be an AbortSignal');
  }
}

/** Gives whether it has ended, or else the weights that it waits for. */
function advance(job: Pointer): Promise<{ ended: boolean; weights?: Promise<void> }> {
  return slices.pass(async () => {
    await nextTurn();
    const ended = c.job_resume(job, SLICE_MS) !== 0;
    return !ended && c.job_is_waiting(job) !== 0
      ? { ended, weights: loadMissingWeights() }
      : { ended };
  });
}

/** Lets it unwind in slices too. One that waits can be freed as it is. */
async function windDown(job: Pointer): Promise<void> {
  c.job_stop(job);
  for (let ended = false; !ended && c.job_is_waiting(job) === 0;) {
    ({ ended } = await advance(job));
  }
}

/** Runs a job to its end, and frees it. `take` gets its answer while it is still there. */
export async function runJob<P, T>(
  job: Pointer,
  { signal, onProgress, mustStop }: Job<P>,
  take: (answer: unknown) => T,
): Promise<T> {
  try {
    for (;;) {
      if (mustStop?.()) {
        c.job_stop(job);
      }
      const { ended, weights } = await advance(job);
      signal?.throwIfAborted();
      if (onProgress !== undefined && c.job_take_news(job) !== 0) {
        onProgress(madeJson(0) as P);
      }
      if (ended) {
        return take(madeJson(c.job_answer(job)));
      }
      if (weights !== undefined) {
        await untilAborted(weights, signal);
      }
    }
  } catch (error) {
    await windDown(job);
    throw error;
  } finally {
    c.job_free(job);
  }
}
