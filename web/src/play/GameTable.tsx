import { useEffect, useState } from 'preact/hooks';

import type { GameState } from '../api/types';
import { useGame } from '../app/catalogue';
import { useTitle } from '../app/router';
import { t } from '../app/words';
import { viewAfter } from '../board/entry';
import { cellsOf } from '../board/pieces';
import { useMoveEntry } from '../board/useMoveEntry';
import { EntryBoard } from '../table/EntryBoard';
import { MoveInput } from '../table/MoveInput';
import { RulesDialog } from '../table/Rules';
import { Stepper } from '../table/Stepper';
import { Strip } from '../table/Strip';
import { Table } from '../table/Table';
import { IconButton } from '../ui/Button';
import { Actions, Afterwards } from './Actions';
import { MoveList } from './MoveList';
import { NameDialog } from './NameDialog';
import { PlayerBar } from './PlayerBar';
import { ShareDialog } from './ShareDialog';
import { Status } from './Status';
import { isMyTurn, statusText } from './texts';
import { useCommentary } from './useCommentary';
import { useHistory } from './useHistory';
import type { LiveGame, Snapshot } from './useLiveGame';
import { usePlay } from './usePlay';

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

export function GameTable({ state, guestKey, connected, act }: Props) {
  const game = useGame(state.game);
  const play = usePlay(state, act);
  const history = useHistory({ id: state.id, key: guestKey }, state);
  const { bottom, flipped, flip } = useSeating(state, game.first);
  const [dialog, setDialog] = useDialog(state);
  useCommentary(state, guestKey);
  useTitle(t('{0} · {1}', statusText(state), game.title));

  const { pending } = play;
  const hint = history.past || pending ? null : play.hint;
  const entry = useMoveEntry({
    game,
    view: pending ? viewAfter(state.view, pending) : history.view,
    legal: connected && isMyTurn(state) && !history.past && !pending ? state.legal : [],
    stamp: state.stamp,
    over: state.outcome !== null,
    onRoute: (route, move) => void play.move({ route }, move),
  });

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
          <Strip
            game={game}
            entry={entry}
            remark={
              history.past
                ? { kind: 'note', text: t('You are looking at an earlier position.') }
                : play.remark
            }
          />
        }
        board={
          <EntryBoard
            game={game}
            entry={entry}
            flipped={flipped}
            turn={state.turn.colour}
            motion={pending ?? history.motion}
            arrows={hint ? [{ cells: cellsOf(hint.move.route), pen: 'best' }] : []}
            chances={hint?.chances}
          />
        }
      >
        <Status {...parts} />
        {state.outcome && <Afterwards {...parts} />}
        {seated && <Actions {...parts} onShare={() => setDialog('share')} />}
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
