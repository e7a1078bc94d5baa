import type { Mishap } from './protocol';

/** The page could not get a file. */
export class Unavailable extends Error {}

export function mishapOf(error: unknown): Mishap {
  console.warn(error);
  return error instanceof Unavailable ? 'offline' : 'crash';
}
