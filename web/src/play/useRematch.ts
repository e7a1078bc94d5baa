import { useEffect, useRef } from 'preact/hooks';

import { api, type Ticket } from '../api/routes';
import type { GameState } from '../api/types';
import { gameAddress, go, redirect } from '../app/router';

/** The last of a run of rematches. A game that does not answer says why on its own page. */
async function latestGame(ticket: Ticket): Promise<Ticket> {
  const state = await api.state(ticket).catch(() => null);
  return state?.rematch ? latestGame(state.rematch) : ticket;
}

/**
 * Follows a game to its rematch, and says whether the page is about to be replaced.
 * A link always leads to the latest game. The host follows only a rematch that begins while the
 * page is open, and so can look at an old game.
 */
export function useRematch(state: GameState | null, byLink: boolean): boolean {
  const { id, key = null } = state?.rematch ?? {};
  const sawItBegin = useRef(false);
  sawItBegin.current ||= state?.rematch === null;

  useEffect(() => {
    let wanted = true;
    if (id !== undefined && byLink) {
      void latestGame({ id, key }).then((latest) => wanted && redirect(gameAddress(latest)));
    } else if (id !== undefined && sawItBegin.current) {
      go(gameAddress({ id, key }));
    }
    return () => {
      wanted = false;
    };
  }, [id, key, byLink]);

  return byLink && id !== undefined;
}
