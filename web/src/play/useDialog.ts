import { useEffect, useState } from 'preact/hooks';

import type { GameState } from '../api/types';

/** The host is asked to invite a guest who has not come, and a guest to give a name. */
export function useDialog({ players, moves, you, outcome }: GameState) {
  const fresh = outcome === null && moves.length < players.length;
  const mine = players.filter((_, seat) => you.seats.includes(seat));
  const inviting =
    mine[0]?.kind === 'host' &&
    players.some(({ kind, present, name }) => kind === 'guest' && !present && name === '');
  const nameless = mine[0]?.kind === 'guest' && mine[0].name === '';
  const [dialog, setDialog] = useState<'share' | 'name' | 'rules' | null>(
    fresh && inviting ? 'share' : fresh && nameless ? 'name' : null,
  );

  useEffect(() => {
    if (!inviting) {
      setDialog((open) => (open === 'share' ? null : open));
    }
  }, [inviting]);
  return [dialog, setDialog] as const;
}
