import './Status.css';

import type { ComponentChildren } from 'preact';

import type { Game } from '../api/types';
import { useSmallScreen } from '../app/screen';
import { capitalised, plural, t } from '../app/words';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Note } from '../ui/States';
import { Clock } from './Clock';
import { resultOf } from './result';
import { isMyTurn, offerText, statusText, waitingText } from './texts';
import type { Snapshot } from './useLiveGame';
import type { Play } from './usePlay';

interface Props {
  game: Game;
  state: Snapshot;
  play: Play;
  /** What to do next, unless an offer waits. */
  children: ComponentChildren;
}

/** Whose turn it is or how the game ended, and whatever waits for an answer. */
export function Status({ game, state, play, children }: Props) {
  const { outcome, offer, notice, claim, spectators, view, you } = state;
  const result = resultOf(game, state);
  const waiting = waitingText(game, state);
  const prompt = game.seats === 1 || isMyTurn(state) ? (view.question ?? view.prompt) : null;
  const facts = [
    !useSmallScreen() && game.title,
    you.seats.length === 0
      ? t('You are watching')
      : spectators > 0 && plural('{0} spectator', '{0} spectators', spectators),
  ].filter(Boolean);

  return (
    <div class={classes('panel-part status', { over: outcome !== null, mine: isMyTurn(state) })}>
      <div class="status-head">
        <div>
          {facts.length > 0 && <p class="muted">{facts.join(' · ')}</p>}
          <h2>{result?.title ?? statusText(game, state)}</h2>
          {result && <p>{result.reason}</p>}
        </div>
        {game.seats === 1 && <Clock state={state} seat={0} />}
      </div>
      {prompt && <p role="status">{capitalised(prompt)}</p>}
      {waiting && <p>{waiting}</p>}
      {notice && <Note tone={notice.code === 'unsaved' ? 'bad' : 'good'}>{notice.text}</Note>}
      {claim && !outcome && <Note>{claim.text}</Note>}
      {offer && <p role="alert">{offerText(game, state, offer)}</p>}
      {you.can.includes('accept') ? (
        <div key="offer" class="row fill answers">
          <Button look="primary" icon="check" onClick={() => play.perform('accept')}>
            {t('Accept')}
          </Button>
          <Button icon="close" onClick={() => play.perform('decline')}>
            {t('Decline')}
          </Button>
        </div>
      ) : (
        children
      )}
    </div>
  );
}
