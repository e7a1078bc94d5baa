/** What went wrong, for programs. The message says it for people. */
export type ErrorCode =
  | 'no-memory'
  | 'bad-argument'
  | 'bad-position'
  | 'bad-notation'
  | 'illegal-move'
  | 'ambiguous-move'
  | 'incomplete-move'
  | 'forbidden-move'
  | 'game-over'
  | 'refused'
  | 'unsupported'
  | 'bad-file'
  | 'too-large'
  | 'system';

/** Every error of this package. Whatever throws one has changed nothing. */
export class DamokuError extends Error {
  override name = 'DamokuError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

/** An unknown name, a value out of range, or one of the wrong type. */
export class BadArgument extends DamokuError {
  override name = 'BadArgument';
}

/** A position that cannot be read, or cannot be played. */
export class BadPosition extends DamokuError {
  override name = 'BadPosition';
}

/** A move that cannot be played. The message names the rule. */
export class IllegalMove extends DamokuError {
  override name = 'IllegalMove';
}

/** The game has ended, so there is no move to play or to search for. */
export class GameOver extends IllegalMove {
  override name = 'GameOver';
}

/** A game in a file that cannot be read. */
export class BadFile extends DamokuError {
  override name = 'BadFile';

  constructor(
    code: ErrorCode,
    message: string,
    /** From 1, or 0 if no line is at fault. */
    readonly line: number,
  ) {
    super(code, message);
  }
}

/** By `dmk_status`, from 1. */
const KINDS: [ErrorCode, typeof DamokuError][] = [
  ['no-memory', DamokuError],
  ['bad-argument', BadArgument],
  ['bad-position', BadPosition],
  ['bad-notation', IllegalMove],
  ['illegal-move', IllegalMove],
  ['ambiguous-move', IllegalMove],
  ['incomplete-move', IllegalMove],
  ['forbidden-move', IllegalMove],
  ['game-over', GameOver],
  ['refused', DamokuError],
  ['unsupported', DamokuError],
  ['bad-file', DamokuError],
  ['too-large', DamokuError],
];

/** @internal */
export function errorOfStatus(status: number, message: string): DamokuError {
  const [code, Kind] = KINDS[status - 1] ?? ['system', DamokuError];
  return new Kind(code, message);
}

/** @internal */
export const badArgument = (message: string) => new BadArgument('bad-argument', message);
