import { t } from '../app/words';
import { Button } from '../ui/Button';

interface Props {
  /** How many of the hint's stages have been shown, and how many it has. */
  given: number;
  stages: number;
  disabled: boolean;
  busy: boolean;
  look?: 'plain' | 'tool';
  onClick: () => void;
}

/** Its label says what the next press gives away. */
export function HintButton({ given, stages, busy, ...button }: Props) {
  const labels = [t('Hint'), t('Show where'), t('Show the move')];
  return (
    <Button icon={busy ? 'more' : 'hint'} {...button}>
      {labels[given < stages ? given : 0]}
    </Button>
  );
}
