import type { ComponentChildren } from 'preact';

import { useKeys } from '../app/keys';
import { t } from '../app/words';
import { IconButton } from '../ui/Button';

export type Stride = 'first' | 'previous' | 'next' | 'last';

interface Props {
  atStart: boolean;
  atEnd: boolean;
  onStep: (stride: Stride) => void;
  onFlip: () => void;
  children?: ComponentChildren;
}

/** The buttons and keys that go through the moves. */
export function Stepper({ atStart, atEnd, onStep, onFlip, children }: Props) {
  const step = (stride: Stride) => () => onStep(stride);
  useKeys({
    Home: step('first'),
    ArrowLeft: step('previous'),
    ArrowRight: step('next'),
    End: step('last'),
    f: onFlip,
  });
  return (
    <div class="toolbar">
      <IconButton icon="flip" label={t('Flip the board')} onClick={onFlip} />
      <IconButton
        icon="first"
        label={t('Start position')}
        disabled={atStart}
        onClick={step('first')}
      />
      <IconButton
        icon="previous"
        label={t('Previous move')}
        disabled={atStart}
        onClick={step('previous')}
      />
      <IconButton icon="next" label={t('Next move')} disabled={atEnd} onClick={step('next')} />
      <IconButton icon="last" label={t('Last move')} disabled={atEnd} onClick={step('last')} />
      {children}
    </div>
  );
}
