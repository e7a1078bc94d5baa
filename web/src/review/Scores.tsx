import './Scores.css';

import type { Colour, Game, Review } from '../api/types';
import { plural, sideName, t } from '../app/words';
import { PieceIcon } from '../board/PieceIcon';
import { emblemOf, sidesOf } from '../board/pieces';
import { playerText } from './texts';

const FAULTS = {
  inaccuracy: (count: number) => plural('{0} inaccuracy', '{0} inaccuracies', count),
  mistake: (count: number) => plural('{0} mistake', '{0} mistakes', count),
  blunder: (count: number) => plural('{0} blunder', '{0} blunders', count),
};

function Score({ game, review, side }: { game: Game; review: Review; side: Colour }) {
  const accuracy = review.accuracy[side];
  const own = review.moves.filter((move) => move.side === side);

  return (
    <li>
      <span class="emblem" role="img" aria-label={sideName(game, side)}>
        <PieceIcon piece={emblemOf(game, side)} />
      </span>
      <strong class="clipped">{playerText(game, review, side)}</strong>
      <span class="score-facts">
        {accuracy !== null && <span>{t('Accuracy {0}%', accuracy)}</span>}
        <span class="score-faults">
          {(['inaccuracy', 'mistake', 'blunder'] as const).map((label) => {
            const count = own.filter((move) => move.label === label).length;
            const words = FAULTS[label](count);
            return (
              <span key={label} data-label={label} role="img" aria-label={words} title={words}>
                {count}
                <span class="sign">{review.labels[label].sign}</span>
              </span>
            );
          })}
        </span>
      </span>
    </li>
  );
}

/** How well each side played. */
export function Scores({ game, review }: { game: Game; review: Review }) {
  return (
    <ul class="scores">
      {sidesOf(game).map((side) => (
        <Score key={side} game={game} review={review} side={side} />
      ))}
    </ul>
  );
}
