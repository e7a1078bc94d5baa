import { notationCode, optionalCount, optionsOf, refuseUnknown, wholeNumber } from './arguments.js';
import type { Pointer, Status } from './c.js';
import { Game } from './game.js';
import { checkWatching, type Job, runJob, running } from './jobs.js';
import { Gate, untilAborted } from './turns.js';
import type { Notation, Watching } from './types.js';
import { c, ERROR, MADE, made } from './wasm.js';

export interface EngineOptions {
  /** The size of its hash table, from 1 to 1,024. The default is 8. */
  hashMegabytes?: number | undefined;
}

/** A search ends at the first limit that it reaches. With none, its level sets a number of nodes. */
export interface SearchOptions extends Watching<SearchResult> {
  /** From 1 to 12, which is the default. */
  level?: number | undefined;
  /** In plies. */
  depth?: number | undefined;
  nodes?: number | undefined;
  /** `Infinity` searches until it is stopped. */
  milliseconds?: number | undefined;
  /** Levels 1 to 11 vary their play. The same seed gives the same move; the default is random. */
  seed?: number | undefined;
  /** How many of the best moves to score, up to 64. */
  lines?: number | undefined;
  /** Of each line's `moves`. The default is `canonical`. */
  notation?: Notation | undefined;
}

export interface Line {
  /** Its first move, in canonical notation. */
  best: string;
  /** For the side to move. A pawn or a man is worth about 100. */
  score: number;
  /** The moves to a forced win, or negative to a loss. */
  mate: number | null;
  /** The moves that the engine expects. */
  moves: string[];
}

/** The best line, and how it was found. */
export interface SearchResult extends Line {
  depth: number;
  nodes: number;
  /** The best first. */
  lines: Line[];
}

export interface QuestionOptions {
  /** How hard to look. Each game has a usual number. */
  nodes?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** Its sentences give more and more away. Minesweeper has only the last. */
export interface Hint {
  /** "Look for a fork." */
  idea: string | null;
  /** "Move the knight on d5." */
  piece: string | null;
  /** The cells to mark with `piece`. */
  cells: string[];
  /** "Nc7+ forks the king and the rook." */
  text: string;
  /** In canonical notation. */
  best: string;
  /** Of the reason, such as `fork`. */
  kind: string | null;
}

export interface Threat {
  /** The answer, also if there is no threat. */
  text: string;
  /** In canonical notation. */
  move: string | null;
  kind: string | null;
}

const MOST = Number.MAX_SAFE_INTEGER;
const CENTURY_MS = 100 * 365 * 24 * 3600 * 1000;

/** The engines that searched last keep their `dmk_engine`. Any other starts afresh. */
const MOST_RESTING = 4;
const resting = new Map<Engine, Pointer>();

function rest(engine: Engine, pointer: Pointer): void {
  resting.set(engine, pointer);
  for (const [oldest] of resting) {
    if (resting.size > MOST_RESTING) {
      c.dmk_engine_free(wake(oldest));
    }
  }
}

function wake(engine: Engine): Pointer {
  const pointer = resting.get(engine) ?? 0;
  resting.delete(engine);
  return pointer;
}

/**
 * Finds good moves in any game, and keeps what it learns from one search to the next. It answers
 * its questions one after another, each about the position that the game had when it was asked.
 */
export class Engine {
  readonly #megabytes: number;
  readonly #queue = new Gate(1);
  #stops = 0;
  #mustForget = false;

  constructor(options: EngineOptions = {}) {
    const { hashMegabytes = 8, ...unknown } = optionsOf(options);
    refuseUnknown(unknown);
    this.#megabytes = wholeNumber(hashMegabytes, 'hashMegabytes', 1, 1024);
  }

  /** `onProgress` gets the result so far as the search deepens. */
  async search(game: Game, options: SearchOptions = {}): Promise<SearchResult> {
    const { level, depth, nodes, milliseconds, seed, lines, notation, ...others } =
      optionsOf(options);
    const { signal, onProgress, ...unknown } = others;
    refuseUnknown(unknown);
    const time = typeof milliseconds === 'number' ? Math.ceil(milliseconds) : milliseconds;
    const limits = [
      optionalCount(level, 'the level', 12),
      optionalCount(depth, 'the depth'),
      optionalCount(nodes, 'the nodes', MOST),
      optionalCount(time !== undefined && time > CENTURY_MS ? CENTURY_MS : time, 'the time', MOST),
      wholeNumber(seed ?? Math.floor(Math.random() * MOST), 'the seed', 0, MOST),
      optionalCount(lines, 'the number of lines', 64),
      notationCode(notation ?? 'canonical'),
    ] as const;
    const stops = this.#stops;
    const job = { signal, onProgress, mustStop: () => this.#stops !== stops };
    return this.#run(game, job, (copy, engine) => c.search_start(copy, engine, ...limits));
  }

  /** What to play, and why. */
  hint(game: Game, options: QuestionOptions = {}): Promise<Hint> {
    return this.#ask(game, options, false);
  }

  /** What the opponent would do if it were their turn. */
  threat(game: Game, options: QuestionOptions = {}): Promise<Threat> {
    return this.#ask(game, options, true);
  }

  /** Ends the searches that it has been asked for early. Each still gives its best move so far. */
  stop(): void {
    this.#stops++;
  }

  /** After this, a search with a seed and no time limit gives the same result on every machine. */
  forget(): void {
    this.#mustForget = true;
  }

  async #ask<T>(game: Game, options: QuestionOptions, isThreat: boolean): Promise<T> {
    const { nodes, signal, ...unknown } = optionsOf(options);
    refuseUnknown(unknown);
    const effort = optionalCount(nodes, 'the nodes', MOST);
    const begin = (copy: Pointer, engine: Pointer) =>
      c.question_start(copy, engine, isThreat, effort);
    return this.#run<T>(game, { signal }, begin);
  }

  #run<T>(game: Game, job: Job<T>, begin: (game: Pointer, engine: Pointer) => Status): Promise<T> {
    checkWatching(job);
    const copy = Game.handleOf(game).copy();
    const forgets = this.#mustForget;
    this.#mustForget = false;
    const work = async () => {
      const engine = wake(this) || made(c.dmk_engine_new(1, this.#megabytes, MADE, ERROR));
      try {
        return await runJob(made(begin(copy.game, engine)), job, (answer) => answer as T);
      } finally {
        rest(this, engine);
      }
    };
    const inTurn = () => {
      if (forgets) {
        c.dmk_engine_free(wake(this));
      }
      return running.pass(work, job.signal);
    };
    return untilAborted(this.#queue.pass(inTurn), job.signal);
  }
}
