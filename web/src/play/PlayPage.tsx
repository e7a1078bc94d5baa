import './PlayPage.css';

import type { Place } from '../app/router';
import { t } from '../app/words';
import { Failed, Loading } from '../ui/States';
import { GameTable } from './GameTable';
import { useLiveGame } from './useLiveGame';
import { useRematch } from './useRematch';

export function PlayPage({ item, query }: Place) {
  const key = query.get('key');
  const { state, connected, refusal, act } = useLiveGame({ id: Number(item), key });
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
