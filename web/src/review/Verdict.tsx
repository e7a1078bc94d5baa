import './Verdict.css';

import type { Game, Review } from '../api/types';
import { capitalised, t } from '../app/words';
import { Variation } from '../coach/Variation';
import { Button } from '../ui/Button';
import { type Branch, type Cursor, moveAt } from './cursor';
import { chancesText, moveTitle } from './texts';

interface Props {
  game: Game;
  review: Review;
  cursor: Cursor;
  onGo: (cursor: Cursor) => void;
}

/** At the start: how the game ended, and where it was decided. */
function Overview({ game, review, onGo }: Props) {
  const ply = review.turning_point ?? 0;
  const turn = moveAt(review, ply);
  const flawless = review.moves.every(({ reason }) => reason === null);
  return (
    <>
      <h2>{capitalised(review.outcome?.text ?? t('Unfinished'))}</h2>
      {turn ? (
        <Button onClick={() => onGo({ ply })}>
          {t('The game turned at {0}', moveTitle(game, review, turn))}
        </Button>
      ) : (
        <p>
          {flawless ? t('The coach found no mistake.') : t('No single move decided this game.')}
        </p>
      )}
    </>
  );
}

/** What the coach says of the move at the cursor. */
export function Verdict(props: Props) {
  const { game, review, cursor, onGo } = props;
  const { ply } = cursor;
  const move = moveAt(review, ply);
  if (!move) {
    return (
      <div class="panel-part verdict">
        <Overview {...props} />
      </div>
    );
  }

  const { reason } = move;
  const variation = (branch: Branch, label: string) => (
    <Variation
      game={game}
      label={label}
      pen={branch === 'line' ? 'threat' : 'best'}
      frames={reason?.[branch] ?? []}
      shown={cursor.branch === branch ? (cursor.depth ?? 0) : 0}
      onShow={(depth) => onGo({ ply, branch, depth })}
    />
  );

  return (
    <div class="panel-part verdict" data-label={move.label}>
      <div class="row">
        <h2>{moveTitle(game, review, move)}</h2>
        <span class="verdict-label">{review.labels[move.label].title}</span>
        {ply === review.turning_point && (
          <span class="verdict-label turning">{t('Turning point')}</span>
        )}
      </div>
      {reason ? <p>{reason.text}</p> : <p class="muted">{chancesText(game, move.chances)}</p>}
      {variation('line', t('What follows'))}
      {variation('better', t('Better'))}
      {reason?.about === 'missed' && !cursor.depth && (
        <p class="muted">{t('The board shows the position before this move.')}</p>
      )}
    </div>
  );
}
