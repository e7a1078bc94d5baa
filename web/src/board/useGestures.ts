import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/**
 * Performs gestures one at a time, and holds them while a move is on its way, so that a quick hand
 * loses none. If that move fails, which leaves `stamp` as it was, those that wait are dropped.
 */
export function useGestures<T>(busy: boolean, stamp: string, perform: (gesture: T) => void) {
  const [waiting, setWaiting] = useState<T[]>([]);
  const sentFrom = useRef<string | null>(null);

  useLayoutEffect(() => {
    if (busy) {
      sentFrom.current ??= stamp;
      return;
    }
    const failed = sentFrom.current === stamp;
    const [first] = waiting;
    sentFrom.current = null;
    if (first !== undefined) {
      setWaiting((all) => (failed ? [] : all.slice(1)));
      if (!failed) {
        perform(first);
      }
    }
  }, [busy, stamp, waiting, perform]);

  return {
    waiting: busy ? waiting : [],
    add: (gesture: T) => setWaiting((all) => [...all, gesture]),
  };
}
