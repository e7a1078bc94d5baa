import { api } from '../api/routes';
import type { GameState } from '../api/types';
import { useAnswer } from '../api/useAnswer';
import { t } from '../app/words';
import { Button } from '../ui/Button';
import type { Play } from './usePlay';

interface Props {
  state: GameState;
  play: Play;
  host: boolean;
}

function Suggestion({ state, play, played }: Props & { played: number }) {
  const { value: next } = useAnswer(() => api.nextLevel(state.id), state.stamp);
  return (
    next && (
      <div class="panel-part status-head">
        <span class="muted">{next.text}</span>
        {next.level !== played && (
          <Button onClick={() => play.rematchAt(next.level)}>
            {t('Play level {0}', next.level)}
          </Button>
        )}
      </div>
    )
  );
}

/** After a game against the computer, the level that the player's recent results call for. */
export function NextLevel(props: Props) {
  const { players, you } = props.state;
  const played = players.find(({ kind }) => kind === 'computer')?.level;
  const isDue = props.host && played && you.can.includes('rematch');
  return isDue ? <Suggestion {...props} played={played} /> : null;
}
