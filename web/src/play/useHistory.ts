import { useState } from 'preact/hooks';

import { api, type Ticket } from '../api/routes';
import type { Game, GameState } from '../api/types';
import { useAnswer } from '../api/useAnswer';
import { announce } from '../app/messages';
import { t } from '../app/words';
import type { Stride } from '../table/Stepper';
import { moveText } from './texts';

/** Looks back at earlier positions. A new move returns to the present. */
export function useHistory(game: Game, ticket: Ticket, state: GameState) {
  const latest = state.moves.length;
  const [chosen, setChosen] = useState({ stamp: '', ply: 0 });
  const ply = chosen.stamp === state.stamp ? chosen.ply : latest;
  const past = ply < latest;
  const { value } = useAnswer(
    async () => (past ? { ply, view: await api.viewAt(ticket, ply) } : null),
    past && [ply, state.stamp],
  );
  const shown = past && value ? value : { ply: latest, view: state.view };

  function show(wanted: number) {
    const within = Math.max(0, Math.min(latest, wanted));
    const move = state.moves[within - 1];
    setChosen({ stamp: state.stamp, ply: within });
    announce(move ? moveText(game, move) : t('Start position'));
  }

  function step(stride: Stride) {
    show({ first: 0, previous: ply - 1, next: ply + 1, last: latest }[stride]);
  }

  return { ply, past, view: shown.view, motion: state.moves[shown.ply - 1] ?? null, show, step };
}
