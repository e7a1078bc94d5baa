import { useRef, useState } from 'preact/hooks';

import { messageOf } from '../api/http';
import { api } from '../api/routes';
import type { Edit, Line, Setup } from '../api/types';
import { lineAddress, rewriteAddress } from '../app/router';

/** A position under construction. The server makes each edit, and says what is wrong with it. */
export function useSetup(game: string, initial: Setup) {
  const [setup, setSetup] = useState(initial);
  const [error, setError] = useState<string | null>(null);
  const latest = useRef(Promise.resolve(initial));

  /** Each change waits for the one before, so that quick clicks are all kept. */
  function change(next: (last: Setup) => Promise<Setup>) {
    const page = location.hash.split('?')[0];
    latest.current = latest.current.then(async (last) => {
      try {
        const changed = await next(last);
        setSetup(changed);
        setError(null);
        if (location.hash.split('?')[0] === page) {
          rewriteAddress(lineAddress('editor', { game, position: changed.position }));
        }
        return changed;
      } catch (failure) {
        setError(messageOf(failure));
        return last;
      }
    });
  }

  return {
    setup,
    /** Why the last change could not be made. */
    error,
    edit: (...edits: Edit[]) => change(({ position }) => api.setup({ game, position }, edits)),
    load: (line: Omit<Line, 'game'>) => change(() => api.setup({ game, ...line }, [])),
  };
}
