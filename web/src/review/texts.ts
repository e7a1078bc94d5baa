import type { Colour, Game, Review, ReviewedMove } from '../api/types';
import { isUnnamed, playerName, sideName, t } from '../app/words';
import { tagOf } from '../library/entries';
import { lineText } from '../table/Sheet';

/** "14… Qd7??" */
export function moveTitle(game: Game, review: Review, move: ReviewedMove): string {
  return lineText([move], game.first).join('') + review.labels[move.label].sign;
}

/** `white` is White's share. */
export function chancesText(game: Game, white: number): string {
  return t(
    'Winning chances: {0} {1}%, {2} {3}%',
    sideName(game, 'white'),
    white,
    sideName(game, 'black'),
    100 - white,
  );
}

/** "Player 1" does not say who that was, so it comes with its side. */
export function playerText(game: Game, { tags }: Review, side: Colour): string {
  const name = tagOf(tags, side === 'white' ? 'White' : 'Black');
  return isUnnamed(name)
    ? t('{0} ({1})', playerName(name), sideName(game, side))
    : playerName(name) || sideName(game, side);
}
