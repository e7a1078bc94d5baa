import { checkCallback, optionsOf, refuseUnknown, writeOptions } from './arguments.js';
import type { Pointer } from './c.js';
import { BadFile } from './errors.js';
import { Game } from './game.js';
import { Handle } from './handle.js';
import { languageOf } from './languages.js';
import type { GameOptions } from './types.js';
import * as wasm from './wasm.js';
import { c, check, ERROR, MADE, optionalText } from './wasm.js';

/** Whatever is left out is told from the content. */
export interface ReadOptions {
  /** The game to take them for, whatever the file says. */
  game?: string | undefined;
  /** Of that game, where the file names none. */
  options?: GameOptions | undefined;
  /** Of bytes, such as `windows-1251`. */
  encoding?: string | undefined;
  /** The language of the chess pieces' letters, such as `de`. */
  letters?: string | undefined;
  /** Its ending decides the format where the content cannot. */
  fileName?: string | undefined;
  /** Of the games and the errors. */
  language?: string | undefined;
  /** Gets each game that cannot be read, and reading goes on. Without it, the error is thrown. */
  onError?: ((error: BadFile) => void) | undefined;
  /** Told of the first thing that was left out or overruled in the game that comes next. */
  onWarning?: ((warning: { message: string; line: number }) => void) | undefined;
}

/** @internal */
export type Found = { game: Game; warning: { message: string; line: number } | null } | BadFile;

const NEEDS_INPUT = 15;

/** How each kind of packed file begins, and what to do with it. */
const PACKINGS = [
  ['\x1f\x8b', 'gzip', 'pipe it through `new DecompressionStream("gzip")` into `readStream`'],
  ['\x28\xb5\x2f\xfd', 'zstd', 'unpack it first'],
  ['PK\x03\x04', 'zip', 'unpack it first'],
] as const;
const HEAD_BYTES = 4;

function refusePacked(head: string): void {
  for (const [magic, name, advice] of PACKINGS) {
    if (head.startsWith(magic)) {
      throw new BadFile('bad-file', `the file is packed with ${name}: ${advice}`, 0);
    }
  }
}

/** @internal A checked copy. */
export function readingOptions(given: ReadOptions): ReadOptions {
  const { game, options, encoding, letters, fileName, language, onError, onWarning, ...unknown } =
    optionsOf(given);
  refuseUnknown(unknown);
  checkCallback(onError, 'onError');
  checkCallback(onWarning, 'onWarning');
  const own = { ...optionsOf(options ?? {}) };
  return { game, options: own, encoding, letters, fileName, language, onError, onWarning };
}

/** @internal Passes what was found to the caller's functions, and gives the game if it is one. */
export function deliver(found: Found, { onError, onWarning }: ReadOptions): Game | null {
  if (found instanceof BadFile) {
    if (onError === undefined) {
      throw found;
    }
    onError(found);
    return null;
  }
  if (found.warning !== null) {
    onWarning?.(found.warning);
  }
  return found.game;
}

/** @internal A `dmk_reader`, which must be closed. */
export class Reader {
  pointer: Pointer;
  #head = '';

  constructor({ game, options = {}, encoding, letters, fileName, language }: ReadOptions) {
    const spoken = languageOf(language);
    this.pointer = wasm.made(
      c.reader_start(
        optionalText(game, "a game's name"),
        optionalText(writeOptions(options), 'an option'),
        optionalText(encoding, 'an encoding'),
        optionalText(letters, 'the letters'),
        optionalText(fileName, "a file's name"),
        spoken,
      ),
    );
  }

  /** Null ends the file. */
  feed(piece: Uint8Array | null): void {
    if (piece === null) {
      c.dmk_reader_end(this.pointer);
      return;
    }
    if (this.#head.length < HEAD_BYTES) {
      this.#head += String.fromCharCode(...piece.subarray(0, HEAD_BYTES));
      refusePacked(this.#head);
    }
    const address = wasm.room(piece.length);
    wasm.bytes().set(piece, address);
    check(c.dmk_reader_feed(this.pointer, address, piece.length, ERROR));
  }

  next(): Found | 'hungry' | 'ended' {
    const status = c.dmk_reader_next(this.pointer, MADE, ERROR);
    if (status === NEEDS_INPUT) {
      return 'hungry';
    }
    if (status !== 0) {
      const error = wasm.lastError(status);
      if (error.code === 'no-memory') {
        throw error;
      }
      return new BadFile(error.code, error.message, c.last_error_line());
    }
    const pointer = wasm.lastMade();
    if (pointer === 0) {
      return 'ended';
    }
    const game = new Game(new Handle(pointer));
    const warning =
      c.dmk_reader_warning(this.pointer, ERROR) !== 0
        ? { message: wasm.stringAt(c.last_error_message()), line: c.last_error_line() }
        : null;
    return { game, warning };
  }

  close(): void {
    c.dmk_reader_free(this.pointer);
    this.pointer = 0;
  }
}
