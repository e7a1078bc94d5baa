// How a game ended, as its reader sees it.

import type { Game, GameState, Outcome, Player } from '../api/types';
import { capitalised, isUnnamed, playerName, sideName, t, tIn } from '../app/words';

export interface Result {
  /** A game between others is `decided`. */
  kind: 'won' | 'lost' | 'drawn' | 'decided';
  title: string;
  reason: string;
}

type Named = Pick<Player, 'name' | 'colour'>;

interface Standing extends Pick<GameState, 'outcome' | 'turn'> {
  players: Named[];
  you: { seats: number[] };
}

function ownName({ name }: Named): string {
  return isUnnamed(name) ? '' : playerName(name);
}

function winnerText(game: Game, winner: Named): string {
  if (ownName(winner) !== '' || game.sides) {
    return t('{0} wins', ownName(winner) || sideName(game, winner.colour));
  }
  return winner.colour === 'white' ? t('White wins') : t('Black wins');
}

/** The server's words speak for the winner, or name nobody. */
function ownLossText({ reason }: Outcome, isToMove: boolean): string | undefined {
  return new Map([
    ['resignation', t('You resigned')],
    ['timeout', t('Your time ran out')],
    ['no-pieces', isToMove ? t('All your pieces are taken') : undefined],
    ['blocked', isToMove ? t('Your pieces cannot move') : undefined],
  ]).get(reason);
}

function lossText({ reason }: Outcome, name: string): string | undefined {
  return new Map([
    ['resignation', t('{0} resigned', name)],
    ['timeout', t('{0} ran out of time', name)],
  ]).get(reason);
}

export function resultOf(game: Game, { outcome, players, turn, you }: Standing): Result | null {
  if (outcome === null) {
    return null;
  }
  const words = capitalised(outcome.words);
  const winner = players.find(({ colour }) => colour === outcome.winner);
  const loser = players.find((player) => player !== winner);
  const me = you.seats.length === 1 ? players[you.seats[0] ?? 0] : undefined;

  if (!winner && game.seats > 1) {
    return { kind: 'drawn', title: tIn('result', 'Draw'), reason: words };
  }
  if (me && me === loser) {
    const reason = ownLossText(outcome, turn.colour === me.colour) ?? words;
    return { kind: 'lost', title: t('You lose'), reason };
  }
  const reason =
    (loser && lossText(outcome, ownName(loser) || sideName(game, loser.colour))) ?? words;
  if (me) {
    return { kind: 'won', title: t('You win'), reason };
  }
  return { kind: 'decided', title: winner ? winnerText(game, winner) : t('Lost'), reason };
}

export const resultText = ({ title, reason }: Result): string => t('{0}: {1}', title, reason);
