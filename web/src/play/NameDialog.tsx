import { useState } from 'preact/hooks';

import { complain } from '../app/messages';
import { changeSettings, settings } from '../app/settings';
import { t } from '../app/words';
import { LONGEST_NAME } from '../home/NewGameDialog';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';
import type { LiveGame } from './useLiveGame';

export function NameDialog({ act, onClose }: { act: LiveGame['act']; onClose: () => void }) {
  const [name, setName] = useState(settings.value.name);

  function save(event: Event) {
    event.preventDefault();
    changeSettings({ name });
    act({ action: 'name', name }).catch(complain);
    onClose();
  }

  return (
    <Dialog title={t('Who is playing?')} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <TextField
          label={t('Your name')}
          autofocus
          maxLength={LONGEST_NAME}
          value={name}
          onInput={setName}
        />
        <Button type="submit" look="primary">
          {t('Play')}
        </Button>
      </form>
    </Dialog>
  );
}
