// Checks what callers pass, since types bind nobody at run time.

import { badArgument } from './errors.js';
import type { Colour, GameOptions, Notation } from './types.js';

const COLOURS: readonly Colour[] = ['white', 'black'];
const NOTATIONS: readonly Notation[] = ['canonical', 'standard', 'long', 'words'];

export const NOBODY = 2;
export const LARGEST_INT = 2 ** 31 - 1;

function indexAmong(names: readonly string[], name: unknown, what: string): number {
  const index = names.indexOf(name as string);
  if (index < 0) {
    throw badArgument(`${what} must be one of: ${names.join(', ')}`);
  }
  return index;
}

export const colourCode = (colour: unknown) => indexAmong(COLOURS, colour, 'a colour');
export const colourOf = (code: number): Colour | null => COLOURS[code] ?? null;
export const notationCode = (name: unknown) => indexAmong(NOTATIONS, name, 'a notation');

export function wholeNumber(value: unknown, what: string, least = 0, most = LARGEST_INT): number {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < least || value > most) {
    const range = most >= LARGEST_INT ? `of at least ${least}` : `from ${least} to ${most}`;
    throw badArgument(`${what} must be a whole number ${range}`);
  }
  return value;
}

/** 0, which C takes for "the usual", if it is left out. */
export function optionalCount(value: unknown, what: string, most = LARGEST_INT): number {
  return value === undefined ? 0 : wholeNumber(value, what, 1, most);
}

export function listOf<T>(value: readonly T[], what: string): T[] {
  if (!Array.isArray(value)) {
    throw badArgument(`${what} must be an array`);
  }
  return Array.from(value as T[]);
}

export function optionsOf<T extends object>(options: T): T {
  if (typeof options !== 'object' || (options as unknown) === null || Array.isArray(options)) {
    throw badArgument('the options must be an object');
  }
  return options;
}

/** A misspelt option would otherwise be ignored in silence. */
export function refuseUnknown(rest: object): void {
  const [name] = Object.keys(rest);
  if (name !== undefined) {
    throw badArgument(`there is no option "${name}"`);
  }
}

export function checkCallback(callback: unknown, what: string): void {
  if (callback !== undefined && typeof callback !== 'function') {
    throw badArgument(`${what} must be a function`);
  }
}

/** "size=19 opening=swap2" */
export function writeOptions(options: Partial<Record<string, unknown>>): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const pairs = given.map(([name, value]) => {
    const isPlain = typeof value === 'string' || typeof value === 'number';
    if (!isPlain || !/^[^\s=]+=[^\s=]+$/.test(`${name}=${value}`)) {
      throw badArgument(`the option "${name}" must be a number or a word`);
    }
    return `${name}=${value}`;
  });
  return pairs.join(' ');
}

export function readOptions(pairs: string): GameOptions {
  const entries = (pairs.match(/\S+/g) ?? []).map((pair) => {
    const [, name = '', value = ''] = /^([^=]*)=?(.*)$/.exec(pair) ?? [];
    return [name, /^\d{1,15}$/.test(value) ? Number(value) : value] as const;
  });
  return Object.fromEntries(entries);
}
