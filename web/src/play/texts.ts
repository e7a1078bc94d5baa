import type { GameState, Move, Offer, Player } from '../api/types';
import { colourName, playerName, t, turnText } from '../app/words';

export function nameOf(player: Player | undefined): string {
  return player === undefined ? '' : playerName(player.name) || colourName(player.colour);
}

export function moveText(move: Move, seats: number): string {
  return seats > 1 ? t('{0}: {1}', colourName(move.colour), move.words) : move.words;
}

export function isMyTurn({ you, turn, outcome }: GameState): boolean {
  return outcome === null && you.seats.includes(turn.seat);
}

export function statusText(state: GameState): string {
  const { outcome, players, turn, you } = state;
  if (outcome) {
    return outcome.text;
  }
  if (players[turn.seat]?.kind === 'computer') {
    return t('The computer is thinking…');
  }
  return isMyTurn(state) && you.seats.length === 1 ? t('Your turn') : turnText(turn.colour);
}

export function offerText({ players, you }: GameState, { kind, seat }: Offer): string {
  if (you.seats.includes(seat)) {
    return {
      draw: t('You have offered a draw.'),
      undo: t('You have asked to take a move back.'),
      rematch: t('You have offered a rematch.'),
    }[kind];
  }
  const name = nameOf(players[seat]);
  return {
    draw: t('{0} offers a draw.', name),
    undo: t('{0} asks to take a move back.', name),
    rematch: t('{0} offers a rematch.', name),
  }[kind];
}
