import './Status.css';

import type { Game } from '../api/types';
import { capitalised, plural, t } from '../app/words';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Note } from '../ui/States';
import { Clock } from './Clock';
import { offerText, statusText, waitingText } from './texts';
import type { Snapshot } from './useLiveGame';
import type { Play } from './usePlay';

interface Props {
  game: Game;
  state: Snapshot;
  play: Play;
}

/** Whose turn it is or how the game ended, and whatever waits for an answer. */
export function Status({ game, state, play }: Props) {
  const { outcome, offer, notice, claim, spectators, view, you } = state;
  const waiting = waitingText(game, state);
  const facts = [
    game.title,
    you.seats.length === 0
      ? t('You are watching')
      : spectators > 0 && plural('{0} spectator', '{0} spectators', spectators),
  ];

  return (
    <div class={classes('panel-part status', { over: outcome !== null })}>
      <div class="status-head">
        <div>
          <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
          <h2>{capitalised(statusText(game, state))}</h2>
        </div>
        {game.seats === 1 && <Clock state={state} seat={0} />}
      </div>
      {view.prompt && <p role="status">{capitalised(view.prompt)}</p>}
      {waiting && <p>{waiting}</p>}
      {notice && <Note tone={notice.code === 'unsaved' ? 'bad' : 'good'}>{notice.text}</Note>}
      {claim && !outcome && <Note>{claim.text}</Note>}
      {offer && <p role="alert">{offerText(game, state, offer)}</p>}
      {you.can.includes('accept') && (
        <div class="row fill">
          <Button look="primary" icon="check" onClick={() => play.perform('accept')}>
            {t('Accept')}
          </Button>
          <Button icon="close" onClick={() => play.perform('decline')}>
            {t('Decline')}
          </Button>
        </div>
      )}
    </div>
  );
}
