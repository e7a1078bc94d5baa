import type { Pointer } from './c.js';
import { c, check, noMemory, room, Scratch, words, written } from './wasm.js';

/** The size of a `dmk_move`, whose last byte is `has_name`. */
const WORDS = 6;
const BYTES = 4 * WORDS;
const CANONICAL = 0;

const list = new Scratch();

/**
 * A move of one position, in any game that reaches that position. `String(move)` is its canonical
 * text, which is made only when it is asked for. `game.notation(move)` gives the others.
 */
export class Move {
  // Declared alone, so that each field starts as a number and not as undefined.
  declare private readonly a: number;
  declare private readonly b: number;
  declare private readonly c: number;
  declare private readonly d: number;
  declare private readonly e: number;
  declare private readonly f: number;
  declare private keptText: string;

  private constructor(memory: Int32Array, at: number) {
    this.a = memory[at] as number;
    this.b = memory[at + 1] as number;
    this.c = memory[at + 2] as number;
    this.d = memory[at + 3] as number;
    this.e = memory[at + 4] as number;
    this.f = memory[at + 5] as number;
    this.keptText = '';
  }

  /** Whether it is the same move of the same position. */
  equals(other: Move): boolean {
    return other instanceof Move && this.bits().join() === other.bits().join();
  }

  toString(): string {
    return this.keptText || written((out, size) => c.dmk_move_name(this.address(), out, size));
  }

  toJSON(): string {
    return this.toString();
  }

  /** @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `Move(${this.toString()})`;
  }

  private bits(): number[] {
    return [this.a, this.b, this.c, this.d, this.e, this.f];
  }

  /** @internal The move as an argument of the next call. */
  address(): Pointer {
    const address = room(BYTES);
    words().set(this.bits(), address >> 2);
    return address;
  }

  /** @internal */
  makeIn(game: Pointer): void {
    check(c.game_make(game, this.a, this.b, this.c, this.d, this.e, this.f));
  }

  /** A capture of several pieces can be named only while its position is at hand. */
  private get lacksName(): boolean {
    return this.f >> 24 === 0;
  }

  /** @internal The move that `store` leaves at an address. `name` gives its canonical text. */
  static from(store: (address: Pointer) => void, name: (move: Move) => string): Move {
    const address = room(BYTES);
    store(address);
    const move = new Move(words(), address >> 2);
    move.keptText = move.lacksName ? name(move) : '';
    return move;
  }

  /** @internal It is empty unless the move is of the game's present position or of an earlier one. */
  textIn(game: Pointer, notation = CANONICAL): string {
    return written((out, size) => c.dmk_game_move_text(game, this.address(), notation, out, size));
  }

  /** @internal */
  static legalIn(game: Pointer): Move[] {
    const count = c.dmk_game_list(game, list.address, (list.size / BYTES) | 0);
    if (count < 0) {
      throw noMemory();
    }
    if (count * BYTES > list.size) {
      c.dmk_game_list(game, list.reserve(count * BYTES), count);
    }
    const moves = new Array<Move>(count);
    let memory = words();
    for (let i = 0, at = list.address >> 2; i < count; i++, at += WORDS) {
      const move = new Move(memory, at);
      if (move.lacksName) {
        move.keptText = move.textIn(game);
        memory = words();
      }
      moves[i] = move;
    }
    return moves;
  }
}
