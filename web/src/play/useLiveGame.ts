import { useEffect, useState } from 'preact/hooks';

import { apiUrl } from '../api/http';
import { api, type Ticket } from '../api/routes';
import { connect } from '../api/socket';
import type { Action, Failure, GameState } from '../api/types';

/** A state, with the time of its arrival, from which its clocks run. */
export type Snapshot = GameState & { receivedAt: number };

export interface LiveGame {
  state: Snapshot | null;
  connected: boolean;
  /** Why the server would not show the game. */
  refusal: string | null;
  act: (action: Action) => Promise<void>;
}

/** Follows a game over its socket, through lost connections and restarts of the server. */
export function useLiveGame({ id, key }: Ticket): LiveGame {
  const [state, setState] = useState<Snapshot | null>(null);
  const [connected, setConnected] = useState(true);
  const [refusal, setRefusal] = useState<string | null>(null);
  const currentId = state?.id ?? id;

  function receive(next: GameState, whateverItsRevision: boolean) {
    const snapshot = { ...next, receivedAt: performance.now() };
    setState((last) =>
      whateverItsRevision || !last || next.revision >= last.revision ? snapshot : last,
    );
  }

  useEffect(() => {
    const connection = connect<GameState | Failure>(apiUrl(`/games/${currentId}/events`, { key }), {
      probe: {},
      onLost: () => setConnected(false),
      onMessage: (message, first) => {
        if (!('error' in message)) {
          setConnected(true);
          setRefusal(null);
          receive(message, first);
          return;
        }
        setRefusal(message.error.message);
        if (message.error.code !== 'busy') {
          connection.close();
        }
      },
    });
    return connection.close;
  }, [currentId, key]);

  async function act(action: Action) {
    receive(await api.act({ id: currentId, key }, action), false);
  }

  return { state, connected, refusal, act };
}
