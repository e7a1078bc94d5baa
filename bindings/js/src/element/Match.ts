import type { LegalRoute, Position, Route } from '../../../../web/src/api/types';
import { cellName } from '../cells.js';
import { Engine } from '../engine.js';
import { DamokuError, IllegalMove } from '../errors.js';
import { Game } from '../game.js';
import type { Move } from '../move.js';
import type { Colour } from '../types.js';
import { c, madeJson } from '../wasm.js';
import type { MoveDetail, Tell } from './events.js';

export interface Seating {
  /** Of the computer; null if it does not play. */
  level: number | null;
  /** The colour with which the person starts; null for whoever acts first. */
  side: Colour | null;
}

let changes = 0;

/** One game on the element's board: who may move, the computer's replies, and what is told. */
export class Match {
  readonly #engine = new Engine();
  readonly #tell: Tell;
  readonly #onChange: () => void;
  readonly #firstSeat: number;
  readonly #whiteSeat: number;
  /** Who made each move since the start. */
  readonly #movers: number[] = [];
  #seating: Seating = { level: null, side: null };
  #thought: AbortController | null = null;
  #isAwake = false;

  position: Position;
  /** Differs after each change. */
  stamp = String(++changes);
  /** Why the last thing that was tried did not work. */
  refusal: string | null = null;
  /** The computer could not answer, and waits to be asked again. */
  isStuck = false;

  constructor(
    readonly game: Game,
    tell: Tell,
    onChange: () => void,
  ) {
    this.#tell = tell;
    this.#onChange = onChange;
    this.#firstSeat = game.seat;
    this.#whiteSeat = game.seatColour(0) === 'white' ? 0 : 1;
    this.position = this.#describe();
  }

  get #personsSeat(): number {
    const { side } = this.#seating;
    if (side === null) {
      return this.#firstSeat;
    }
    return side === 'white' ? this.#whiteSeat : 1 - this.#whiteSeat;
  }

  get hasComputer(): boolean {
    return this.#seating.level !== null && this.game.info.seats > 1;
  }

  #isPersons(seat: number): boolean {
    return !this.hasComputer || seat === this.#personsSeat;
  }

  get isComputersTurn(): boolean {
    return this.position.outcome === null && !this.#isPersons(this.position.turn.seat);
  }

  /** Whose side of the board is at the bottom, where sides have ends. */
  get viewer(): Colour | null {
    return this.hasComputer ? this.game.seatColour(this.#personsSeat) : this.#seating.side;
  }

  /** The seats that people play. */
  get seats(): number[] {
    return [0, 1].filter((seat) => seat < this.game.info.seats && this.#isPersons(seat));
  }

  get canUndo(): boolean {
    return this.#movers.some((seat) => this.#isPersons(seat));
  }

  /** The computer thinks only while the match is awake. */
  arrange(seating: Seating, language: string, isAwake: boolean): void {
    const { level, side } = this.#seating;
    const isNews = seating.level !== level || seating.side !== side || isAwake !== this.#isAwake;
    this.#seating = seating;
    this.#isAwake = isAwake;
    if (language !== this.game.language) {
      this.game.language = language;
      this.position = this.#describe();
      this.refusal = null;
    }
    if (isNews) {
      this.think();
    }
  }

  sleep(): void {
    this.#isAwake = false;
    this.think();
  }

  play(move: Move | string, by: MoveDetail['by']): void {
    const { seat } = this.game;
    this.game.play(move);
    this.#movers.push(seat);
    this.#changed();
    const now = this.position;
    for (const { move, notation, colour } of now.moves) {
      this.#tell('move', { move, notation, colour, by, position: now.position });
    }
    this.#tellEnd(now);
  }

  /** What a person has entered on the board. Steps that are no move get their reason. */
  enter(route: Route, known: LegalRoute | null): void {
    const { board } = Game.handleOf(this.game);
    const steps = route.map((step) => (typeof step === 'number' ? cellName(board, step) : step));
    try {
      const move = this.game.nextSteps(steps).move ?? known?.move;
      if (move !== undefined) {
        this.play(move, 'person');
      }
    } catch (error) {
      if (!(error instanceof IllegalMove)) {
        throw error;
      }
      this.refusal = error.message;
      this.#onChange();
    }
  }

  claimDraw(): void {
    this.game.claimDraw();
    this.#changed();
    this.#tellEnd(this.position);
  }

  /** Takes back the person's last move, with the replies to it. */
  undo(): void {
    if (!this.canUndo) {
      throw new DamokuError('refused', 'there is no move to take back');
    }
    const ply = this.game.ply - this.#movers.length;
    this.#movers.length = this.#movers.findLastIndex((seat) => this.#isPersons(seat));
    while (this.game.ply > ply + this.#movers.length) {
      this.game.undo();
    }
    this.#changed();
    this.#tell('undo', { position: this.position.position });
  }

  /** Drops any reply that is under way, and begins another if one is due. */
  think(): void {
    const { level } = this.#seating;
    this.#thought?.abort();
    this.#thought = null;
    if (this.isStuck) {
      this.isStuck = false;
      this.refusal = null;
      this.#onChange();
    }
    if (this.#isAwake && level !== null && this.isComputersTurn) {
      this.#thought = new AbortController();
      void this.#reply(level, this.#thought.signal);
    }
  }

  async #reply(level: number, signal: AbortSignal): Promise<void> {
    const milliseconds = c.reply_time_ms(level) || undefined;
    try {
      const [{ best }] = await Promise.all([
        this.#engine.search(this.game, { level, milliseconds, signal }),
        new Promise((resolve) => setTimeout(resolve, c.reply_pace_ms())),
      ]);
      signal.throwIfAborted();
      this.play(best, 'computer');
    } catch (error) {
      if (!signal.aborted) {
        this.refusal = (error as Error).message;
        this.isStuck = true;
        this.#onChange();
        this.#tell('error', error as DamokuError);
      }
    }
  }

  #describe(): Position {
    return madeJson(c.describe_position(Game.handleOf(this.game).game)) as Position;
  }

  #changed(): void {
    this.position = this.#describe();
    this.stamp = String(++changes);
    this.refusal = null;
    this.think();
    this.#onChange();
  }

  /** A listener to the move may have taken it back. */
  #tellEnd(then: Position): void {
    if (then.outcome !== null && this.game.over) {
      const { winner, reason, text } = then.outcome;
      this.#tell('end', { winner, ending: reason, text, position: then.position });
    }
  }
}
