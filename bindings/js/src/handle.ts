// Why nobody has to free a game. Only the few that came in last are objects of C. Any other is
// packed into bytes that JavaScript owns, and unpacked when it is next used. So the module's memory
// stays small however many games there are, and the collector frees a game like any other object.
// A FinalizationRegistry could not do that: it never runs within a synchronous loop.

import type { Pointer } from './c.js';
import { bytes, c, ERROR, lastMade, MADE, made, noMemory, room } from './wasm.js';

const MOST_UNPACKED = 64;
const NOTHING = new Uint8Array();

const unpacked: (Handle | undefined)[] = [];
let oldest = 0;

/** Owns a `dmk_game`. */
export class Handle {
  #game: Pointer = 0;
  #packed = NOTHING;

  constructor(game: Pointer) {
    this.#admit(game);
  }

  /** It is good until another game is made or used, so read it after running any caller's code. */
  get game(): Pointer {
    return this.#game !== 0 ? this.#game : this.#unpack();
  }

  get board(): Pointer {
    return c.dmk_game_board(this.game);
  }

  copy(): Handle {
    return new Handle(made(c.dmk_game_copy(this.game, MADE, ERROR)));
  }

  #admit(game: Pointer): void {
    const evicted = unpacked[oldest];
    if (evicted !== undefined && !evicted.#pack()) {
      c.dmk_game_free(game);
      throw noMemory();
    }
    unpacked[oldest] = this;
    oldest = (oldest + 1) % MOST_UNPACKED;
    this.#game = game;
    this.#packed = NOTHING;
  }

  #pack(): boolean {
    const size = c.game_pack(this.#game);
    const address = lastMade();
    if (size > 0) {
      this.#packed = bytes().slice(address, address + size);
      c.free(address);
      c.dmk_game_free(this.#game);
      this.#game = 0;
    }
    return size > 0;
  }

  #unpack(): Pointer {
    const address = room(this.#packed.length);
    bytes().set(this.#packed, address);
    this.#admit(made(c.game_unpack(address)));
    return this.#game;
  }
}
