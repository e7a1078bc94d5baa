import type { Cell, Game, Mark, PieceType, View } from '../api/types';
import { sideName, t } from '../app/words';
import { type MarkProps, percentOf } from './Marks';
import { pieceOf } from './pieces';

/** A list rather than a phrase, since "white" would have to agree with the piece in translation. */
export function describePiece(game: Game, piece: PieceType): string {
  return game.seats > 1 && !game.sides && piece.colour
    ? `${piece.label}, ${sideName(game, piece.colour)}`
    : piece.label;
}

function markWords(game: Game): [Mark, string][] {
  const tiles = game.surface === 'tiles';
  return [
    ['last', t('last move')],
    ['check', tiles ? t('exploded') : t('in check')],
    ['winning', t('winning line')],
    ['forbidden', tiles ? t('wrong flag') : t('forbidden')],
    ['must_capture', t('must capture')],
    ['offered', t('offered')],
  ];
}

/** What a screen reader says of a cell: "e4, knight, White, last move". */
export function describeCell(
  game: Game,
  view: View,
  cell: Cell,
  { targets, planned, chances }: MarkProps,
): string {
  const piece = pieceOf(game, view.cells[cell]);
  const chance = chances?.per_mille[cell] ?? null;
  const words = [
    view.names[cell],
    piece ? describePiece(game, piece) : t('empty'),
    ...markWords(game).map(([mark, word]) => view.marks[mark]?.includes(cell) && word),
    targets?.includes(cell) && t('possible move'),
    planned?.includes(cell) && t('planned move'),
    chance !== null && t('{0}% chance of a mine', percentOf(chance)),
  ];
  return words.filter(Boolean).join(', ');
}
