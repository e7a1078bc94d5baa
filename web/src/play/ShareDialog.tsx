import './ShareDialog.css';

import { api } from '../api/routes';
import type { ShareLink } from '../api/types';
import { useAnswer } from '../api/useAnswer';
import { useCatalogue } from '../app/catalogue';
import { copy } from '../app/files';
import { t } from '../app/words';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Field } from '../ui/fields';
import { Awaited, Note } from '../ui/States';

function Link({ link }: { link: ShareLink }) {
  const watches = link.seat === null;
  return (
    <div class="share-link">
      <img src={link.qr} alt={watches ? t('QR code to watch') : t('QR code to play')} />
      <div class="stack">
        <Field label={watches ? t('Link for spectators') : t('Link for your opponent')}>
          <input
            class="input code"
            readOnly
            value={link.url}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
        <Button icon="copy" look={watches ? 'plain' : 'primary'} onClick={() => copy(link.url)}>
          {t('Copy the link')}
        </Button>
      </div>
    </div>
  );
}

export function ShareDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const { lan } = useCatalogue();
  const answer = useAnswer(() => api.links(id), id);
  return (
    <Dialog title={t('Share this game')} onClose={onClose}>
      {lan ? (
        <p>{t('On a device on the same network, open the link or scan its code.')}</p>
      ) : (
        <Note tone="bad">
          {t(
            'These links work on this computer only. For other devices, start Damoku with “{0}”.',
            'damoku web --lan',
          )}
        </Note>
      )}
      <Awaited answer={answer}>
        {({ links }) => links.map((link) => <Link key={link.key} link={link} />)}
      </Awaited>
    </Dialog>
  );
}
