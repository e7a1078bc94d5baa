import './PlayPage.css';

import type { Ticket } from '../api/routes';
import { idOf, type Place } from '../app/router';
import { t } from '../app/words';
import { Failed, Loading, NoSuchGame } from '../ui/States';
import { GameTable } from './GameTable';
import { useLiveGame } from './useLiveGame';
import { useRematch } from './useRematch';

function LiveTable({ ticket }: { ticket: Ticket }) {
  const { key } = ticket;
  const { state, connected, refusal, act } = useLiveGame(ticket);
  const leaving = useRematch(state, key !== null);

  if (refusal !== null) {
    return <Failed message={refusal} />;
  }
  return (
    <>
      {!connected && (
        <p class="connection-lost" role="alert">
          <span class="spinner" />
          {t('The connection is lost. Trying again…')}
        </p>
      )}
      {state && !leaving ? (
        <GameTable state={state} guestKey={key} connected={connected} act={act} />
      ) : (
        <Loading />
      )}
    </>
  );
}

export function PlayPage({ item, query }: Place) {
  const id = idOf(item);
  return id === null ? <NoSuchGame /> : <LiveTable ticket={{ id, key: query.get('key') }} />;
}
