/** How long work goes on before the event loop gets a turn. */
export const SLICE_MS = 3;

type Immediate = (callback: () => void) => unknown;

/** Resolves once the event loop has had a turn. A timer would wait 4 ms, or 1 s in a hidden tab. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { setImmediate } = globalThis as { setImmediate?: Immediate };
    if (setImmediate !== undefined) {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Lets a limited number of callers in, in the order in which they came. */
export class Gate {
  readonly #waiting = new Set<() => void>();
  #vacancies: number;

  constructor(vacancies: number) {
    this.#vacancies = vacancies;
  }

  /** Does the work when there is room, unless it has been aborted by then. */
  async pass<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (this.#vacancies > 0) {
      this.#vacancies--;
    } else {
      await new Promise<void>((resolve) => this.#waiting.add(resolve));
    }
    try {
      signal?.throwIfAborted();
      return await work();
    } finally {
      const [next] = this.#waiting;
      if (next === undefined) {
        this.#vacancies++;
      } else {
        this.#waiting.delete(next);
        next();
      }
    }
  }
}

/** Settles as `work` does, or at once when the signal is aborted. */
export function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason as Error);
    signal?.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
    if (signal?.aborted) {
      abort();
    }
  });
}
