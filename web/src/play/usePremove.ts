import { useLayoutEffect, useState } from 'preact/hooks';

import type { Attempt, GameState, LegalRoute } from '../api/types';
import { settings } from '../app/settings';
import { useStore } from '../app/store';
import { t } from '../app/words';
import { routesFrom, soleMove } from '../board/entry';
import { cellsOf } from '../board/pieces';
import { isMyTurn } from './texts';
import type { Play } from './usePlay';

function premoveText({ view }: GameState, attempt: Attempt): string {
  const names =
    'text' in attempt ? [attempt.text] : cellsOf(attempt.route).map((at) => view.names[at]);
  return t('Premove: {0}', names.join(' → '));
}

/** Of two routes that begin alike, the shorter is the one that a person can finish. */
const byLength = (one: LegalRoute, other: LegalRoute) => one.route.length - other.route.length;

/** Keeps one move while the opponent thinks, and plays it when the turn comes, if it is legal. */
export function usePremove(state: GameState, play: Play) {
  const { stamp, moves, outcome, you } = state;
  const [kept, setKept] = useState<{ attempt: Attempt; ply: number } | null>(null);
  const [droppedAt, setDroppedAt] = useState<string | null>(null);
  const wanted = useStore(settings).premoves;
  const waits = wanted && you.seats.length === 1 && outcome === null && !isMyTurn(state);

  useLayoutEffect(() => {
    if (kept === null || (waits && moves.length >= kept.ply)) {
      return;
    }
    setKept(null);
    // After an undo, it would be played in a position that it was not meant for.
    if (!isMyTurn(state) || moves.length <= kept.ply) {
      return;
    }
    const { attempt } = kept;
    const move = 'route' in attempt ? soleMove(routesFrom(state.legal, attempt.route)) : null;
    if (move || 'text' in attempt) {
      void play.move(move ? { route: move.route } : attempt, move);
    } else {
      setDroppedAt(stamp);
    }
  }, [kept, waits, moves, stamp, state, play]);

  const attempt = waits ? kept?.attempt : undefined;
  return {
    /** Whether what is entered now is a premove. */
    waits,
    routes: [...state.premoves].sort(byLength),
    route: attempt && 'route' in attempt ? attempt.route : [],
    text: attempt && premoveText(state, attempt),
    wasDropped: droppedAt === stamp && outcome === null,
    keep: (entered: Attempt) => {
      setKept({ attempt: entered, ply: moves.length });
      setDroppedAt(null);
    },
    cancel: () => setKept(null),
  };
}
