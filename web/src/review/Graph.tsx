import './Graph.css';

import type { Game, Review } from '../api/types';
import { t } from '../app/words';
import { classes } from '../ui/classes';
import { moveAt } from './cursor';
import { chancesText, moveTitle } from './texts';

/** A click this near to a fault's point, in pixels, means that fault. */
const REACH = 8;

interface Props {
  game: Game;
  review: Review;
  ply: number;
  onShow: (ply: number) => void;
}

/** White's winning chances through the game. The page's arrow keys move its slider. */
export function Graph({ game, review, ply, onShow }: Props) {
  const { moves, turning_point: turningPoint } = review;
  const chances = [review.chances, ...moves.map((move) => move.chances)];
  const across = (at: number) => (100 * at) / moves.length;
  const curve = chances.map((white, at) => `${across(at)},${100 - white}`).join(' ');
  const faults = moves.flatMap((move, index) => (move.reason ? [{ ...move, ply: index + 1 }] : []));
  const current = moveAt(review, ply);
  const where = current ? moveTitle(game, review, current) : t('Start position');

  function follow(event: PointerEvent & { currentTarget: HTMLElement }) {
    const box = event.currentTarget.getBoundingClientRect();
    const pixelsPerPly = box.width / moves.length;
    const pointed = (event.clientX - box.left) / pixelsPerPly;
    const distance = (at: number) => Math.abs(at - pointed) * pixelsPerPly;
    const near = faults.map((fault) => fault.ply).filter((at) => distance(at) < REACH);
    const snapped = event.type === 'pointerdown' ? near : [];
    onShow(snapped.sort((one, other) => distance(one) - distance(other))[0] ?? Math.round(pointed));
  }

  return (
    <div class="graph">
      <div
        role="slider"
        tabIndex={0}
        aria-label={t('Winning chances')}
        aria-valuemin={0}
        aria-valuemax={moves.length}
        aria-valuenow={ply}
        aria-valuetext={t('{0}: {1}', where, chancesText(game, chances[ply] ?? review.chances))}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          follow(event);
        }}
        onPointerMove={(event) => {
          if (event.currentTarget.hasPointerCapture(event.pointerId) && event.movementX !== 0) {
            follow(event);
          }
        }}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${curve} 100,100`} />
          <path d="M0 50H100" />
        </svg>
        <span class="graph-cursor" style={{ left: `${across(ply)}%` }} />
        {faults.map((fault) => (
          <span
            key={fault.ply}
            class={classes('graph-point', { turning: fault.ply === turningPoint })}
            data-label={fault.label}
            style={{ left: `${across(fault.ply)}%`, bottom: `${fault.chances}%` }}
          />
        ))}
      </div>
    </div>
  );
}
