// The one instance of the module, and how numbers and texts get in and out of it.

import type { C, Pointer, Status } from './c.js';
import { badArgument, DamokuError, errorOfStatus } from './errors.js';

export let c = new Proxy({} as C, {
  get() {
    throw new DamokuError('refused', 'Damoku is not loaded yet: first call `await load()`');
  },
});

/** The `dmk_error` to pass to every call. */
export let ERROR: Pointer = 0;
/** Where a call leaves what it makes: see `made`. */
export let MADE: Pointer = 0;

export function adoptModule(functions: C): void {
  c = functions;
  ERROR = c.last_error();
  MADE = c.last_made();
}

// When the memory grows, its old views become empty.
let byteView = new Uint8Array();
let wordView = new Int32Array();

export function bytes(): Uint8Array {
  return byteView.length > 0 ? byteView : (byteView = new Uint8Array(c.memory.buffer));
}

export function words(): Int32Array {
  return wordView.length > 0 ? wordView : (wordView = new Int32Array(c.memory.buffer));
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function stringAt(address: Pointer): string {
  const memory = bytes();
  return decoder.decode(memory.subarray(address, memory.indexOf(0, address)));
}

export const stringOrNull = (address: Pointer) => (address === 0 ? null : stringAt(address));

export const lastError = (status: Status) =>
  errorOfStatus(status, stringAt(c.last_error_message()));

export const noMemory = () => lastError(c.no_memory());

export function check(status: Status): void {
  if (status !== 0) {
    throw lastError(status);
  }
}

export const lastMade = (): Pointer => words()[MADE >> 2] ?? 0;

/** What the call that gave this status has made. */
export function made(status: Status): Pointer {
  check(status);
  return lastMade();
}

export function madeText(status: Status): string {
  const address = made(status);
  try {
    return stringAt(address);
  } finally {
    c.dmk_text_free(address);
  }
}

export const madeJson = (status: Status): unknown => JSON.parse(madeText(status));

/** Memory that one call after another uses, so that nothing has to be freed. */
export class Scratch {
  static readonly #USUAL_SIZE = 1 << 13;
  address: Pointer = 0;
  size = 0;

  /** Makes it at least this large, and gives back any excess. What it held is lost. */
  reserve(wanted: number): Pointer {
    const size = Math.max(wanted, Scratch.#USUAL_SIZE);
    if (size !== this.size) {
      c.free(this.address);
      this.address = size < 2 ** 31 ? c.malloc(size) : 0;
      this.size = this.address === 0 ? 0 : size;
    }
    if (this.address === 0) {
      throw noMemory();
    }
    return this.address;
  }
}

/** No call takes more texts and lists than this. */
const slots = Array.from({ length: 8 }, () => new Scratch());
let slotsUsed = 0;

/** Room for an argument of the next call. */
export function room(size: number): Pointer {
  slotsUsed = (slotsUsed + 1) % slots.length;
  return (slots[slotsUsed] as Scratch).reserve(size);
}

/** A text as an argument of the next call. `what` names it in an error. */
export function text(value: unknown, what: string): Pointer {
  if (typeof value !== 'string') {
    throw badArgument(`${what} must be a string`);
  }
  if (value.includes('\0')) {
    throw badArgument(`${what} must not contain a NUL character`);
  }
  const most = 3 * value.length;
  const address = room(most + 1);
  const memory = bytes();
  const { written } = encoder.encodeInto(value, memory.subarray(address, address + most));
  memory[address + written] = 0;
  return address;
}

export function optionalText(value: unknown, what: string): Pointer {
  return value === undefined || value === null ? 0 : text(value, what);
}

/** Whole numbers as an argument of the next call. */
export function integers(values: readonly number[]): Pointer {
  const address = room(4 * values.length);
  words().set(values, address >> 2);
  return address;
}

const output = new Scratch();

/** What a function writes that works like `snprintf`. */
export function written(write: (out: Pointer, size: number) => number): string {
  const length = write(output.reserve(0), output.size);
  if (length >= output.size) {
    write(output.reserve(length + 1), output.size);
  }
  return stringAt(output.address);
}

/** The short list that a function with a capacity stores, or null if it gives -1. */
export function listed(list: (out: Pointer, capacity: number) => number): number[] | null {
  const start = output.reserve(0) >> 2;
  const count = list(output.address, output.size >> 2);
  return count < 0 ? null : Array.from(words().subarray(start, start + count));
}
