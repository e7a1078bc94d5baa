import type { Game, GameState, Move, Offer, Player } from '../api/types';
import { playerName, sideName, t, turnText } from '../app/words';
import { isTimed } from './Clock';
import { resultOf, resultText } from './result';

export function nameOf(game: Game, player: Player | undefined): string {
  return player === undefined ? '' : playerName(player.name) || sideName(game, player.colour);
}

export function moveText(game: Game, move: Move): string {
  return game.seats > 1 ? t('{0}: {1}', sideName(game, move.colour), move.words) : move.words;
}

export function isMyTurn({ you, turn, outcome }: GameState): boolean {
  return outcome === null && you.seats.includes(turn.seat);
}

export function statusText(game: Game, state: GameState): string {
  const { players, turn, you } = state;
  const result = resultOf(game, state);
  if (result) {
    return resultText(result);
  }
  if (players[turn.seat]?.kind === 'computer') {
    return t('The computer is thinking…');
  }
  return isMyTurn(state) && you.seats.length === 1 ? t('Your turn') : turnText(game, turn.colour);
}

/** Why no clock is running, if that is for a guest who has not come. */
export function waitingText(game: Game, { clock, outcome, players, turn }: GameState) {
  const player = players[turn.seat];
  const stands = isTimed(clock) && clock.running === null && outcome === null;
  return stands && player?.kind === 'guest' && !player.present
    ? t('The clock waits until {0} opens the link.', nameOf(game, player))
    : undefined;
}

export function offerText(game: Game, { players, you }: GameState, { kind, seat }: Offer): string {
  if (you.seats.includes(seat)) {
    return {
      draw: t('You have offered a draw.'),
      undo: t('You have asked to take a move back.'),
      rematch: t('You have offered a rematch.'),
    }[kind];
  }
  const name = nameOf(game, players[seat]);
  return {
    draw: t('{0} offers a draw.', name),
    undo: t('{0} asks to take a move back.', name),
    rematch: t('{0} offers a rematch.', name),
  }[kind];
}
