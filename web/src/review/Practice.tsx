import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

import type { Game, Review } from '../api/types';
import { drillsAddress, go } from '../app/router';
import { plural, t } from '../app/words';
import { Button, IconButton } from '../ui/Button';
import { Note } from '../ui/States';
import { WhoseMistakes } from './WhoseMistakes';

interface Props {
  id: number;
  game: Game;
  first: Review;
  /** Further tools. */
  children: ComponentChildren;
}

/** Leads from a review to its drills. Only the reader knows who they were in an imported game. */
export function Practice({ id, game, first, children }: Props) {
  const [review, setReview] = useState(first);
  const [asking, setAsking] = useState(false);
  const { learners, drills, unsaved } = review;
  const ownDrills = drillsAddress({ from: String(id) });

  function onChosen(next: Review) {
    setAsking(false);
    setReview(next);
    if (learners.length === 0) {
      go(ownDrills);
    }
  }

  return (
    <>
      {unsaved !== null && (
        <div class="panel-part">
          <Note tone="bad">{unsaved}</Note>
        </div>
      )}
      <div class="toolbar review-tools">
        {learners.length === 0 && (
          <Button look="primary" icon="target" onClick={() => setAsking(true)}>
            {t('Practise the mistakes')}
          </Button>
        )}
        {learners.length > 0 && (
          <>
            {drills > 0 ? (
              <Button look="primary" icon="target" href={ownDrills}>
                {plural('Practise {0} mistake', 'Practise {0} mistakes', drills)}
              </Button>
            ) : (
              <Button icon="target" href={drillsAddress({})}>
                {t('Solve some puzzles')}
              </Button>
            )}
            <IconButton
              icon="person"
              label={t('Whose mistakes?')}
              onClick={() => setAsking(true)}
            />
          </>
        )}
        {children}
      </div>
      {asking && (
        <WhoseMistakes
          id={id}
          game={game}
          review={review}
          onChosen={onChosen}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
