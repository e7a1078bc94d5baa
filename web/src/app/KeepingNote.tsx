import './KeepingNote.css';

import { useState } from 'preact/hooks';

import { Button } from '../ui/Button';
import { Note } from '../ui/States';
import { keeping, mayBeCleared, WARNINGS } from './keeping';
import { recall, remember } from './storage';
import { useStore } from './store';
import { t } from './words';

const READ_KEY = 'damoku.persistence-read';

/** Says what endangers the library. The least of that can be put away, except in the library. */
export function KeepingNote({ inLibrary = false }: { inLibrary?: boolean }) {
  const state = useStore(keeping);
  const isUnpromised = useStore(mayBeCleared);
  const [isRead, setRead] = useState(recall('localStorage', READ_KEY) === true);

  if (state !== null && state !== 'stored') {
    return <Note tone="bad">{WARNINGS[state]()}</Note>;
  }
  if (!isUnpromised || (isRead && !inLibrary)) {
    return null;
  }

  function putAway() {
    remember('localStorage', READ_KEY, true);
    setRead(true);
  }

  return (
    <div class="keeping-note" role="status">
      <p class="muted">
        {t(
          'Your games are kept in this browser, which has not promised to keep them for good: it may clear them when space is short, or after a time without a visit. A backup from the library keeps them safe.',
        )}
      </p>
      {!inLibrary && <Button onClick={putAway}>{t('Understood')}</Button>}
    </div>
  );
}
