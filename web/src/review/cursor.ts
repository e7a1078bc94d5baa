// Where the reader is in a review, and what the board then shows.

import type { Motion, Review, ReviewedMove, View } from '../api/types';
import type { Arrow } from '../board/Arrows';
import { arrowOf, arrowsOfReason, viewOfFrame } from '../coach/drawing';
import type { Stride } from '../table/Stepper';

export type Branch = 'line' | 'better';

/** After `ply` moves of the game, or `depth` moves into one of the lines about that move. */
export interface Cursor {
  ply: number;
  branch?: Branch;
  depth?: number;
}

export function moveAt(review: Review, ply: number): ReviewedMove | undefined {
  return review.moves[ply - 1];
}

export function cursorAt(review: Review, ply: number): Cursor {
  return { ply: Math.max(0, Math.min(review.moves.length, ply)) };
}

function framesAt(review: Review, { ply, branch }: Cursor) {
  return (branch && moveAt(review, ply)?.reason?.[branch]) ?? [];
}

export function frameAt(review: Review, cursor: Cursor) {
  return cursor.depth ? framesAt(review, cursor)[cursor.depth - 1] : moveAt(review, cursor.ply);
}

export function isAtEnd(review: Review, cursor: Cursor): boolean {
  const { ply, depth } = cursor;
  return depth ? depth === framesAt(review, cursor).length : ply === review.moves.length;
}

/** Single steps keep to a line, and the step back from its first move returns to the game. */
export function stepped(review: Review, cursor: Cursor, stride: Stride): Cursor {
  const { ply, depth } = cursor;
  if (stride === 'first' || stride === 'last') {
    return cursorAt(review, stride === 'first' ? 0 : Infinity);
  }
  const by = stride === 'next' ? 1 : -1;
  if (!depth) {
    return cursorAt(review, ply + by);
  }
  const reached = Math.min(depth + by, framesAt(review, cursor).length);
  return reached > 0 ? { ...cursor, depth: reached } : { ply };
}

/** The ply of the nearest fault before or after this one. */
export function nearestFault(review: Review, from: number, by: 1 | -1): number | null {
  for (let ply = from + by; moveAt(review, ply); ply += by) {
    if (moveAt(review, ply)?.reason) {
      return ply;
    }
  }
  return null;
}

function viewAt(review: Review, cursor: Cursor): View {
  const frame = frameAt(review, cursor);
  return frame ? viewOfFrame(review.view, frame) : review.view;
}

interface Scene {
  view: View;
  motion: Motion | null;
  arrows: Arrow[];
}

/** A missed chance is drawn on the position before the move, where it still existed. */
export function sceneAt(review: Review, cursor: Cursor): Scene {
  const move = moveAt(review, cursor.ply);
  const view = viewAt(review, cursor);
  if (!move?.reason || cursor.depth) {
    return { view, motion: frameAt(review, cursor) ?? null, arrows: [] };
  }
  const arrows = arrowsOfReason(move.reason, view);
  if (move.reason.about === 'missed') {
    const before = viewAt(review, { ply: cursor.ply - 1 });
    return { view: before, motion: null, arrows: [arrowOf(move, 'other'), ...arrows] };
  }
  const better = move.reason.better.slice(0, 1).map((first) => arrowOf(first, 'best'));
  return { view, motion: move, arrows: [...better, ...arrows] };
}
