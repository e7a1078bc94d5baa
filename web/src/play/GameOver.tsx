import './GameOver.css';

import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';

import { useKeys } from '../app/keys';
import { t } from '../app/words';
import { IconButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useBorrowedFocus } from '../ui/useBorrowedFocus';
import type { Result } from './result';

const ICONS = { won: 'trophy', decided: 'trophy', drawn: 'draw', lost: 'flag' } as const;

interface Props {
  result: Result;
  onClose: () => void;
  /** What to do next. */
  children: ComponentChildren;
}

/** The end of a game, over its board. The rest of the page stays in use, as for a rematch's offer. */
export function GameOver({ result: { kind, title, reason }, onClose, children }: Props) {
  const card = useRef<HTMLElement>(null);
  useKeys({ Escape: onClose });
  useBorrowedFocus(card);

  return (
    <div
      class="game-over"
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <section ref={card} class="card" tabIndex={-1} data-kind={kind} aria-label={t('Result')}>
        <IconButton icon="close" label={t('Look at the board')} onClick={onClose} />
        <Icon name={ICONS[kind]} />
        <h2>{title}</h2>
        <p>{reason}</p>
        {children}
      </section>
    </div>
  );
}
