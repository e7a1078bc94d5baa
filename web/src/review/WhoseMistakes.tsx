import { useEffect, useState } from 'preact/hooks';

import type { Game, Review } from '../api/types';
import { t } from '../app/words';
import { PieceIcon } from '../board/PieceIcon';
import { emblemOf, sidesOf } from '../board/pieces';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Loading, Note } from '../ui/States';
import { playerText } from './texts';
import { useReview, type Whose } from './useReview';

interface ChoosingProps {
  id: number;
  whose: Whose;
  onChosen: (review: Review) => void;
}

/** Has a choice stored and its drills made, or says why not. */
function Choosing({ id, whose, onChosen }: ChoosingProps) {
  const { state } = useReview(id, whose);
  const review = state.kind === 'done' ? state.review : null;
  const problem = state.kind === 'failed' ? state.message : review?.unsaved;

  useEffect(() => {
    if (review?.unsaved === null) {
      onChosen(review);
    }
  }, [review, onChosen]);
  return problem ? <Note tone="bad">{problem}</Note> : <Loading />;
}

interface Props extends Omit<ChoosingProps, 'whose'> {
  game: Game;
  review: Review;
  onClose: () => void;
}

export function WhoseMistakes({ id, game, review, onChosen, onClose }: Props) {
  const [choice, setChoice] = useState<{ whose: Whose; round: number } | null>(null);
  const present = review.learners.length > 1 ? 'both' : review.learners[0];
  const option = (whose: Whose) => ({
    pressed: whose === present,
    autofocus: whose === present,
    icon: whose === present ? ('check' as const) : undefined,
    onClick: () => setChoice({ whose, round: (choice?.round ?? 0) + 1 }),
  });

  return (
    <Dialog title={t('Whose mistakes?')} onClose={onClose}>
      <p>{t('They will join your drills, and count in your progress.')}</p>
      {sidesOf(game).map((side) => (
        <Button key={side} {...option(side)}>
          <span class="emblem">
            <PieceIcon piece={emblemOf(game, side)} />
          </span>
          {playerText(game, review, side)}
        </Button>
      ))}
      <Button {...option('both')}>{t('Both sides')}</Button>
      {choice && <Choosing key={choice.round} id={id} whose={choice.whose} onChosen={onChosen} />}
    </Dialog>
  );
}
