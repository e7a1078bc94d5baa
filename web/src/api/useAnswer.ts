import { useEffect, useState } from 'preact/hooks';

import { messageOf } from './http';

export interface Answer<T> {
  /** The latest answer. It stays while the next is on its way, so that nothing flickers. */
  value: T | null;
  error: string | null;
  /** Whether `value` or `error` answers the present question. */
  fresh: boolean;
  reload: () => void;
}

/** Loads again whenever the question changes, as JSON. An answer to an older one is dropped. */
export function useAnswer<T>(load: () => Promise<T>, question: unknown = null): Answer<T> {
  const [round, setRound] = useState(0);
  const [last, setLast] = useState({
    key: '',
    value: null as T | null,
    error: null as string | null,
  });
  const key = JSON.stringify([round, question]);

  useEffect(() => {
    let wanted = true;
    load()
      .then(
        (value) => ({ key, value, error: null }),
        (error: unknown) => ({ key, value: null, error: messageOf(error) }),
      )
      .then((answer) => {
        if (wanted) {
          setLast(answer);
        }
      }, console.error);
    return () => {
      wanted = false;
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the key stands for all that `load` reads
  }, [key]);

  const fresh = last.key === key;
  return {
    value: last.value,
    error: fresh ? last.error : null,
    fresh,
    reload: () => setRound((count) => count + 1),
  };
}
