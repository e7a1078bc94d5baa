import { useState } from 'preact/hooks';

import type { Colour, Game, Review } from '../api/types';
import { drillsAddress } from '../app/router';
import { plural, t } from '../app/words';
import { PieceIcon } from '../board/PieceIcon';
import { emblemOf, sidesOf } from '../board/pieces';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { playerText } from './texts';

interface Props {
  id: number;
  game: Game;
  review: Review;
  onDrill: (side: Colour) => void;
}

/** Leads from a review to its drills. Only the reader knows who they were in an imported game. */
export function PractiseButton({ id, game, review, onDrill }: Props) {
  const [asking, setAsking] = useState(false);

  if (review.you.length > 0) {
    return review.drills > 0 ? (
      <Button look="primary" icon="target" href={drillsAddress({ from: String(id) })}>
        {plural('Practise {0} mistake', 'Practise {0} mistakes', review.drills)}
      </Button>
    ) : (
      <Button icon="target" href={drillsAddress({})}>
        {t('Solve some puzzles')}
      </Button>
    );
  }
  return (
    <>
      <Button look="primary" icon="target" onClick={() => setAsking(true)}>
        {t('Practise the mistakes')}
      </Button>
      {asking && (
        <Dialog title={t('Whose mistakes?')} onClose={() => setAsking(false)}>
          <p>{t('They will join your drills, and count in your progress.')}</p>
          {sidesOf(game).map((side) => (
            <Button key={side} onClick={() => onDrill(side)}>
              <span class="emblem">
                <PieceIcon piece={emblemOf(game, side)} />
              </span>
              {playerText(game, review, side)}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
