import './PlayerBar.css';

import type { Colour, Game, Material } from '../api/types';
import { useSmallScreen } from '../app/screen';
import { sideName, t } from '../app/words';
import { PieceIcon } from '../board/PieceIcon';
import { emblemOf, pieceOf } from '../board/pieces';
import { IconButton } from '../ui/Button';
import { classes } from '../ui/classes';
import { Clock, isTimed } from './Clock';
import { nameOf } from './texts';
import type { Snapshot } from './useLiveGame';

interface CapturesProps {
  game: Game;
  material: Record<Colour, Material>;
  colour: Colour;
}

function Captures({ game, material, colour }: CapturesProps) {
  const { captured, score } = material[colour];
  const lead = score - material[colour === 'white' ? 'black' : 'white'].score;
  const pieces = Array.from(captured, (letter) => pieceOf(game, letter));
  return (
    <>
      <span class="material">{t('Score {0}', score)}</span>
      {lead > 0 && <strong>+{lead}</strong>}
      {pieces.length > 0 && (
        <span
          class="captures emblem"
          role="img"
          aria-label={t('Captured: {0}', pieces.map((piece) => piece?.label).join(', '))}
        >
          {pieces.map((piece, index) => (
            <span key={index}>
              <PieceIcon piece={piece} />
            </span>
          ))}
        </span>
      )}
    </>
  );
}

interface Props {
  game: Game;
  state: Snapshot;
  seat: number;
  onRename: () => void;
}

export function PlayerBar({ game, state, seat, onRename }: Props) {
  const { you, material, clock } = state;
  const player = state.players[seat];
  const isSmall = useSmallScreen();
  if (!player) {
    return null;
  }
  const mine = you.seats.length === 1 && you.seats[0] === seat;
  const away = player.kind !== 'computer' && !player.present && !you.seats.includes(seat);
  // Cut short, the computer's name would lose its level.
  const name =
    isSmall && player.level !== null ? t('Level {0}', player.level) : nameOf(game, player);

  return (
    <div class={classes('player', { 'to-move': state.turn.seat === seat && !state.outcome })}>
      <span class="emblem" role="img" aria-label={sideName(game, player.colour)}>
        <PieceIcon piece={emblemOf(game, player.colour)} />
      </span>
      <div>
        <div class="player-line">
          <strong class="clipped">{mine && player.name === '' ? t('You') : name}</strong>
          {away && (
            <span class="badge" title={t('not connected')}>
              {t('not connected')}
            </span>
          )}
          {mine && you.can.includes('name') && (
            <IconButton icon="edit" label={t('Change your name')} onClick={onRename} />
          )}
        </div>
        {material && (
          <div class="player-line muted">
            <Captures game={game} material={material} colour={player.colour} />
          </div>
        )}
      </div>
      {isTimed(clock) && <Clock state={state} seat={seat} />}
    </div>
  );
}
