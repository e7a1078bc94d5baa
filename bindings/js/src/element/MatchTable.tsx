import type { Game } from '../../../../web/src/api/types';
import { t, turnText } from '../../../../web/src/app/words';
import { useMoveEntry } from '../../../../web/src/board/useMoveEntry';
import { resultOf, resultText } from '../../../../web/src/play/result';
import { moveText } from '../../../../web/src/play/texts';
import { EntryBoard } from '../../../../web/src/table/EntryBoard';
import { type Remark, Strip } from '../../../../web/src/table/Strip';
import { Button, IconButton } from '../../../../web/src/ui/Button';
import { classes } from '../../../../web/src/ui/classes';
import type { Match } from './Match.js';

// Last, so that its rules win.
import './MatchTable.css';

/** What the table needs of the element. */
export interface Host {
  flipped: boolean;
  readonly: boolean;
  bare: boolean;
  restart: () => Promise<void>;
}

interface Props {
  match: Match;
  host: Host;
}

function statusOf(game: Game, match: Match, { readonly }: Host): string {
  const { outcome, turn } = match.position;
  const seats = readonly ? [] : match.seats;
  const players = Array.from({ length: game.seats }, (_, seat) => ({
    name: '',
    colour: match.game.seatColour(seat) ?? game.first,
  }));
  const result = resultOf(game, { outcome, turn, players, you: { seats } });
  if (result) {
    return resultText(result);
  }
  if (match.isComputersTurn) {
    return t('The computer is thinking…');
  }
  return seats.length === 1 ? t('Your turn') : turnText(game, turn.colour);
}

function remarkOf({ refusal, position, isComputersTurn }: Match): Remark | null {
  if (refusal !== null) {
    return { kind: 'refusal', text: refusal };
  }
  const prompt = position.view.question ?? position.view.prompt;
  return prompt === null || isComputersTurn ? null : { kind: 'note', text: prompt };
}

function Tools({ match, host }: Props) {
  const { seats } = match.game.info;
  return (
    <div class="tools" part="tools">
      {seats > 1 && !host.readonly && (
        <IconButton
          icon="undo"
          label={t('Undo')}
          disabled={!match.canUndo}
          onClick={() => match.undo()}
        />
      )}
      {match.position.material && (
        <IconButton
          icon="flip"
          label={t('Flip the board')}
          onClick={() => (host.flipped = !host.flipped)}
        />
      )}
      {!host.readonly && <Button onClick={() => void host.restart()}>{t('New game')}</Button>}
    </div>
  );
}

export function MatchTable({ match, host }: Props) {
  const { view, turn, legal, outcome, claim, material, moves } = match.position;
  const game = match.game.info as unknown as Game;
  const mayMove = !host.readonly && !match.isComputersTurn;
  const last = moves.at(-1);
  const status = statusOf(game, match, host);
  const entry = useMoveEntry({
    game,
    view,
    legal: mayMove ? legal : [],
    stamp: match.stamp,
    over: outcome !== null || host.readonly,
    onRoute: (route, move) => match.enter(route, move),
  });

  return (
    <>
      <div class="holder" part="board">
        <EntryBoard
          game={game}
          entry={entry}
          flipped={host.flipped !== (material !== null && match.viewer === 'black')}
          turn={turn.colour}
          motion={last}
        />
      </div>
      {!host.bare && (
        <div class="bar">
          <p class={classes('turn', { over: outcome !== null })} part="status" aria-hidden="true">
            {status}
          </p>
          <Tools match={match} host={host} />
        </div>
      )}
      <div class={classes('below', { selecting: entry.board.selected.length > 0 })}>
        <Strip game={game} entry={entry} remark={remarkOf(match)} />
        {claim && mayMove && <Button onClick={() => match.claimDraw()}>{t('Claim draw')}</Button>}
        {match.isStuck && <Button onClick={() => match.think()}>{t('Try again')}</Button>}
      </div>
      <div class="unseen" role="status">
        <p>{last && moveText(game, last)}</p>
        <p>{status}</p>
      </div>
    </>
  );
}
