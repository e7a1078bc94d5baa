import { useEffect, useState } from 'preact/hooks';

import type { GameState, View } from '../api/types';
import { useGame } from '../app/catalogue';
import { useTitle } from '../app/router';
import { t } from '../app/words';
import { viewAfter } from '../board/entry';
import { useMoveEntry } from '../board/useMoveEntry';
import { arrowsOfReason, viewOfFrame } from '../coach/drawing';
import { EntryBoard } from '../table/EntryBoard';
import { MoveInput } from '../table/MoveInput';
import { RulesDialog } from '../table/Rules';
import { Stepper } from '../table/Stepper';
import { type Remark, Strip } from '../table/Strip';
import { Table } from '../table/Table';
import { IconButton } from '../ui/Button';
import { Actions, Afterwards } from './Actions';
import { CoachTools, HintTool } from './CoachTools';
import { MoveList } from './MoveList';
import { NameDialog } from './NameDialog';
import { NextLevel } from './NextLevel';
import { PlayerBar } from './PlayerBar';
import { SecondThoughts } from './SecondThoughts';
import { ShareDialog } from './ShareDialog';
import { Status } from './Status';
import { isMyTurn, statusText } from './texts';
import { useAdvice } from './useAdvice';
import { useCommentary } from './useCommentary';
import { useHistory } from './useHistory';
import type { LiveGame, Snapshot } from './useLiveGame';
import { type Play, usePlay } from './usePlay';

interface Props {
  state: Snapshot;
  guestKey: string | null;
  connected: boolean;
  act: LiveGame['act'];
}

/** The host is asked to invite a guest who has not come, and a guest to give a name. */
function useDialog({ players, moves, you, outcome }: GameState) {
  const fresh = outcome === null && moves.length < players.length;
  const mine = players.filter((_, seat) => you.seats.includes(seat));
  const inviting =
    mine[0]?.kind === 'host' &&
    players.some(({ kind, present, name }) => kind === 'guest' && !present && name === '');
  const nameless = mine[0]?.kind === 'guest' && mine[0].name === '';
  const [dialog, setDialog] = useState<'share' | 'name' | 'rules' | null>(
    fresh && inviting ? 'share' : fresh && nameless ? 'name' : null,
  );

  useEffect(() => {
    if (!inviting) {
      setDialog((open) => (open === 'share' ? null : open));
    }
  }, [inviting]);
  return [dialog, setDialog] as const;
}

/** The asker sits at the bottom. Only a board on which each side has an end turns to suit them. */
function useSeating({ players, you, material }: GameState, first: string) {
  const [turned, setTurned] = useState(false);
  const own =
    you.seats.length === 1
      ? (you.seats[0] ?? 0)
      : players.findIndex(({ colour }) => colour === first);
  const bottom = turned ? 1 - own : own;
  const flipped = material ? players[bottom]?.colour === 'black' : turned;
  return { bottom, flipped, flip: () => setTurned(!turned) };
}

/** The board after a move that is not yet played. */
function viewAhead(view: View, { doubt, pending }: Play): View | null {
  if (doubt) {
    return viewOfFrame(view, doubt.warning.move);
  }
  return pending && viewAfter(view, pending);
}

export function GameTable({ state, guestKey, connected, act }: Props) {
  const game = useGame(state.game);
  const play = usePlay(state, act);
  const adviser = useAdvice(state);
  const history = useHistory(game, { id: state.id, key: guestKey }, state);
  const { bottom, flipped, flip } = useSeating(state, game.first);
  const [dialog, setDialog] = useDialog(state);
  useCommentary(game, state, guestKey);
  useTitle(t('{0} · {1}', statusText(game, state), game.title));

  const { pending, doubt } = play;
  const waiting = history.past || pending !== null || doubt !== null;
  const advice = waiting ? undefined : adviser.shown;
  const punishment = doubt?.explained ? arrowsOfReason(doubt.warning.reason, state.view) : [];
  const entry = useMoveEntry({
    game,
    view: viewAhead(state.view, play) ?? history.view,
    legal: connected && isMyTurn(state) && !waiting ? state.legal : [],
    stamp: state.stamp,
    over: state.outcome !== null,
    onRoute: (route, move) => void play.move({ route }, move),
  });

  function remark(): Remark | null {
    if (history.past) {
      return { kind: 'note', text: t('You are looking at an earlier position.') };
    }
    if (play.refusal !== null) {
      return { kind: 'refusal', text: play.refusal };
    }
    return advice ? { kind: 'hint', text: advice.text } : null;
  }

  const coach = { state, play, adviser };
  const coached = !state.outcome && state.players.every(({ kind }) => kind !== 'guest');
  const parts = { game, state, play, host: guestKey === null };
  const seated = state.you.seats.length > 0;
  const close = () => setDialog(null);
  const bar = (seat: number) =>
    game.seats > 1 && (
      <PlayerBar game={game} state={state} seat={seat} onRename={() => setDialog('name')} />
    );

  return (
    <>
      <Table
        title={game.title}
        view={state.view}
        top={bar(1 - bottom)}
        bottom={bar(bottom)}
        strip={
          doubt ? (
            <SecondThoughts doubt={doubt} play={play} />
          ) : (
            <Strip game={game} entry={entry} remark={remark()} />
          )
        }
        board={
          <EntryBoard
            game={game}
            entry={entry}
            flipped={flipped}
            turn={state.turn.colour}
            motion={pending ?? doubt?.warning.move ?? history.motion}
            arrows={advice?.arrows ?? punishment}
            chances={advice && adviser.chances}
          />
        }
      >
        <Status {...parts} />
        {state.outcome && <Afterwards {...parts} />}
        {state.outcome && <NextLevel {...parts} />}
        {seated && coached && game.seats > 1 && <CoachTools {...coach} />}
        {seated && (
          <Actions {...parts} onShare={() => setDialog('share')}>
            {coached && game.seats === 1 && <HintTool {...coach} />}
          </Actions>
        )}
        <MoveList game={game} moves={state.moves} ply={history.ply} onShow={history.show} />
        <Stepper
          atStart={history.ply === 0}
          atEnd={!history.past}
          onStep={history.step}
          onFlip={flip}
        >
          <IconButton icon="book" label={t('Rules')} onClick={() => setDialog('rules')} />
        </Stepper>
        {seated && !state.outcome && (
          <div class="toolbar">
            <MoveInput onMove={(text) => play.move({ text }, null)} />
          </div>
        )}
      </Table>
      {dialog === 'share' && <ShareDialog id={state.id} onClose={close} />}
      {dialog === 'name' && <NameDialog act={act} onClose={close} />}
      {dialog === 'rules' && <RulesDialog game={game} onClose={close} />}
    </>
  );
}
