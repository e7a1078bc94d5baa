import { optionalCount, optionsOf, refuseUnknown } from './arguments.js';
import { Game } from './game.js';
import { Handle } from './handle.js';
import { checkWatching, runJob, running } from './jobs.js';
import { untilAborted } from './turns.js';
import type { Colour, Watching } from './types.js';
import { c, made } from './wasm.js';

export interface ReviewOptions extends Watching<{ done: number; total: number }> {
  /** For each position. Each game has a usual number. */
  nodes?: number | undefined;
}

/** On one move. */
export interface Verdict {
  /** From 1. */
  ply: number;
  colour: Colour;
  /** In canonical notation, as are `best` and `line`. */
  move: string;
  /** The move in standard notation. */
  notation: string;
  label: 'best' | 'good' | 'forced' | 'inaccuracy' | 'mistake' | 'blunder';
  best: string;
  /** After the move, from 0 to 100. */
  whiteChances: number;
  /** Of a fault's reason, such as `fork`. */
  kind: string | null;
  /** That reason, as a sentence. */
  reason: string | null;
  /** The moves that follow a fault and show its cost. */
  line: string[];
}

export interface Review {
  /** From 0 to 100, or null for a side that never moved. */
  accuracy: Record<Colour, number | null>;
  /** The ply, from 1, at which the game was lost. */
  turningPoint: number | null;
  moves: Verdict[];
  /** The review as a page, 80 columns wide. */
  text: string;
  /** A copy of the game with a glyph, a comment and the better line at each fault. */
  game: Game;
}

/** Judges every move of a game's main line. */
export async function review(game: Game, options: ReviewOptions = {}): Promise<Review> {
  const { nodes, signal, onProgress, ...unknown } = optionsOf(options);
  refuseUnknown(unknown);
  checkWatching({ signal, onProgress });
  const effort = optionalCount(nodes, 'the nodes', Number.MAX_SAFE_INTEGER);
  const copy = Game.handleOf(game).copy();
  const work = () => {
    const job = made(c.review_start(copy.game, effort));
    return runJob(job, { signal, onProgress }, (answer) => ({
      ...(answer as Review),
      game: new Game(new Handle(c.job_take_game(job))),
    }));
  };
  return untilAborted(running.pass(work, signal), signal);
}
