// Reading games. A caller may drop an iterator at any point, and its reader must not stay for ever.

import { badArgument } from './errors.js';
import type { Game } from './game.js';
import { deliver, type Found, Reader, readingOptions, type ReadOptions } from './reader.js';
import { nextTurn, SLICE_MS } from './turns.js';

/** Text, or bytes in any encoding. */
export type Content = string | ArrayBuffer | ArrayBufferView;

/** A `File`, the body of a `Response`, one of Node's streams, or any other source of pieces. */
export type Stream = Blob | ReadableStream<Content> | AsyncIterable<Content>;

const PIECE = 1 << 16;
/** A stream that ends within this many bytes is read like any content. */
const SHORT_STREAM = 1 << 20;

const encoder = new TextEncoder();

function bytesOrText(content: unknown): Uint8Array | string {
  if (typeof content === 'string') {
    return content;
  }
  if (ArrayBuffer.isView(content)) {
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  }
  if (Object.prototype.toString.call(content) === '[object ArrayBuffer]') {
    return new Uint8Array(content as ArrayBuffer);
  }
  throw badArgument('a file must be a string or bytes; `readStream` takes a stream of those');
}

/** Cuts contents into pieces of bytes, but never within a character. */
class Cutter {
  #halfCharacter = '';

  *cut(content: Uint8Array | string): Generator<Uint8Array, void> {
    for (let at = 0; at < content.length; at += PIECE) {
      if (typeof content === 'string') {
        const piece = this.#halfCharacter + content.slice(at, at + PIECE);
        this.#halfCharacter = /[\ud800-\udbff]/.test(piece.slice(-1)) ? piece.slice(-1) : '';
        yield encoder.encode(piece.slice(0, piece.length - this.#halfCharacter.length));
      } else {
        yield content.subarray(at, at + PIECE);
      }
    }
  }
}

/** A string has been decoded already, whatever it says of its encoding. */
function optionsFor(content: unknown, options: ReadOptions): ReadOptions {
  return typeof content === 'string' ? { ...options, encoding: 'utf-8' } : options;
}

/** The readers of contents, the longest unused first. Any more are closed. */
const open = new Set<Reader>();
const MOST_OPEN = 16;

function keepOpen(reader: Reader): void {
  open.delete(reader);
  open.add(reader);
  for (const oldest of open) {
    if (open.size <= MOST_OPEN) {
      break;
    }
    open.delete(oldest);
    oldest.close();
  }
}

/**
 * If its reader was closed meanwhile, it starts again and skips what it has given. It then also
 * reads as far ahead, so that the work stays in step with the file however often that happens.
 */
function* findAll(cut: () => Iterator<Uint8Array, void>, options: ReadOptions): Generator<Found> {
  for (let given = 0; ;) {
    const reader = new Reader(options);
    const pieces = cut();
    const ahead: Found[] = [];
    const skipped = given;
    try {
      for (let count = 0; reader.pointer !== 0;) {
        keepOpen(reader);
        const found = reader.next();
        if (found === 'ended') {
          yield* ahead;
          return;
        }
        if (found === 'hungry') {
          const piece = pieces.next();
          reader.feed(piece.done ? null : piece.value);
        } else if (++count > skipped && ahead.push(found) && count >= 2 * skipped) {
          given = count;
          yield* ahead.splice(0);
        }
      }
    } finally {
      open.delete(reader);
      reader.close();
    }
  }
}

function* gamesOf(all: Iterable<Found>, options: ReadOptions): Generator<Game, void, undefined> {
  for (const found of all) {
    const game = deliver(found, options);
    if (game !== null) {
      yield game;
    }
  }
}

/**
 * The games of a file in PGN, PDN, SGF, PSQ, RenLib or EPD, or of a list of moves. Every move is
 * checked, and each game stands at the end of its main line. Nothing is read until it is iterated.
 */
export function read(
  content: Content,
  options: ReadOptions = {},
): Generator<Game, void, undefined> {
  const whole = bytesOrText(content);
  const own = optionsFor(whole, readingOptions(options));
  return gamesOf(
    findAll(() => new Cutter().cut(whole), own),
    own,
  );
}

/** Not every browser can iterate over a stream. */
async function* contentsOf(source: Stream): AsyncGenerator<Uint8Array | string, void> {
  const stream = source instanceof Blob ? source.stream() : source;
  if (typeof (stream as Partial<ReadableStream> | null)?.getReader === 'function') {
    const reader = (stream as ReadableStream<Content>).getReader();
    try {
      for (let next; !(next = await reader.read()).done;) {
        yield bytesOrText(next.value);
      }
    } finally {
      void reader.cancel().catch(() => undefined);
    }
  } else if (Symbol.asyncIterator in Object(stream)) {
    for await (const content of stream as AsyncIterable<Content>) {
      yield bytesOrText(content);
    }
  } else {
    throw badArgument('a stream must be a Blob, a ReadableStream or an async iterable');
  }
}

/** A long stream cannot be read again, so its reader stays until its iterator is collected. */
const dropped = new FinalizationRegistry<Reader>((reader) => reader.close());

async function* findInStream(source: Stream, options: ReadOptions): AsyncGenerator<Found, void> {
  const cutter = new Cutter();
  const held: Uint8Array[] = [];
  let size = 0;
  let own = options;
  let reader: Reader | undefined;

  function* drain(from: Reader, piece: Uint8Array | null): Generator<Found> {
    from.feed(piece);
    for (let found; typeof (found = from.next()) !== 'string';) {
      yield found;
    }
  }

  try {
    for await (const content of contentsOf(source)) {
      own = size === 0 ? optionsFor(content, options) : own;
      for (const piece of cutter.cut(content)) {
        held.push(piece.slice());
        size += piece.length;
        if (reader === undefined && size > SHORT_STREAM) {
          dropped.register(held, (reader = new Reader(own)));
        }
        for (const next of reader === undefined ? [] : held.splice(0)) {
          yield* drain(reader as Reader, next);
        }
      }
    }
    yield* reader === undefined ? findAll(() => held.values(), own) : drain(reader, null);
  } finally {
    reader?.close();
  }
}

/** `read` for a file of any size that arrives in pieces. It lets the event loop turn meanwhile. */
export async function* readStream(
  source: Stream,
  options: ReadOptions = {},
): AsyncGenerator<Game, void, undefined> {
  const own = readingOptions(options);
  let turned = performance.now();
  for await (const found of findInStream(source, own)) {
    const game = deliver(found, own);
    if (game !== null) {
      yield game;
    }
    if (performance.now() - turned > SLICE_MS) {
      await nextTurn();
      turned = performance.now();
    }
  }
}
