import { useRef } from 'preact/hooks';

import { useKeys } from '../app/keys';
import { t } from '../app/words';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useBorrowedFocus } from '../ui/useBorrowedFocus';
import type { Doubt, Play } from './usePlay';

/** The coach's warning. It is no dialog, which would hide the board, but it borrows the focus. */
export function SecondThoughts({ doubt, play }: { doubt: Doubt; play: Play }) {
  const strip = useRef<HTMLDivElement>(null);
  const { warning, explained } = doubt;
  useKeys({ Escape: play.takeBack });
  useBorrowedFocus(strip);

  return (
    <div ref={strip} class="strip">
      <p class="remark" data-kind="warning" role="alert">
        <Icon name="shield" />
        {explained ? warning.reason.text : warning.text}
      </p>
      <div class="row fill answers">
        <Button look="primary" onClick={play.takeBack}>
          {t('Take it back')}
        </Button>
        <Button pressed={explained} onClick={play.explain}>
          {t('Why?')}
        </Button>
        <Button onClick={() => play.insist(doubt)}>{t('Play it')}</Button>
      </div>
    </div>
  );
}
