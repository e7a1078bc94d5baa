import type { GameState } from '../api/types';
import { notify } from '../app/messages';
import { changeSettings, settings } from '../app/settings';
import { useStore } from '../app/store';
import { t } from '../app/words';
import { HintButton } from '../coach/HintButton';
import { Button } from '../ui/Button';
import type { Adviser } from './useAdvice';
import type { Play } from './usePlay';

interface Props {
  state: GameState;
  play: Play;
  adviser: Adviser;
}

function canAsk({ state, play }: Props): boolean {
  return state.you.can.includes('hint') && !play.doubt;
}

export function HintTool(props: Props) {
  const { play, adviser } = props;
  return (
    <HintButton
      look="tool"
      {...adviser.progress}
      busy={adviser.asking === 'hint'}
      disabled={!canAsk(props)}
      onClick={() => {
        play.forgetRefusal();
        adviser.askHint();
      }}
    />
  );
}

/** The coach's further help in a game for two. */
export function CoachTools(props: Props) {
  const { play, adviser } = props;
  const { warnings } = useStore(settings);

  function toggleWarnings() {
    changeSettings({ warnings: !warnings });
    notify(
      warnings ? t('The coach will not warn you.') : t('The coach will warn you before a blunder.'),
    );
  }

  return (
    <>
      <Button
        look="tool"
        icon={adviser.asking === 'threat' ? 'more' : 'eye'}
        disabled={!canAsk(props)}
        onClick={() => {
          play.forgetRefusal();
          adviser.askThreat();
        }}
      >
        {t('What is the threat?')}
      </Button>
      <Button look="tool" icon="shield" pressed={warnings} onClick={toggleWarnings}>
        {t('Warn me')}
      </Button>
    </>
  );
}
