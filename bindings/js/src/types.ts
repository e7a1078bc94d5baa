export type Colour = 'white' | 'black';

/**
 * - `canonical` is for programs, and the same in every language: `g1f3`, `28x19`, `h8`.
 * - `standard` is for people: `Nf3`.
 * - `long` has every square: `Ng1-f3`, `28x19x10`.
 * - `words` is to read aloud, and never to read back: "knight from g1 to f3".
 */
export type Notation = 'canonical' | 'standard' | 'long' | 'words';

/** `moves` is a plain list of moves, which holds any game whole. */
export type Format = 'pgn' | 'pdn' | 'sgf' | 'psq' | 'moves';

/** A game's own options, such as `{ size: 19, opening: "swap2" }`: see `games()`. */
export type GameOptions = Record<string, string | number>;

export interface StartOptions {
  /** FEN in chess, PDN FEN in draughts, rows such as `x2/1o1/3 b` elsewhere. */
  position?: string | undefined;
  /** Of errors, reasons and the letters of pieces. It must have been passed to `load`. */
  language?: string | undefined;
  /** Fixes what chance decides: the start in Chess960, or the mines. */
  seed?: number | undefined;
  /** The game's own options. */
  [option: string]: string | number | undefined;
}

/** An ending that the players or an arbiter decide. */
export type Declaration = 'resignation' | 'timeout' | 'forfeit' | 'agreement' | 'adjudication';

/** What long work takes, whose progress is a `P`. */
export interface Watching<P> {
  /** Ends the work, and rejects its promise with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** It may use any part of this package. If it throws, the work ends with that error. */
  onProgress?: ((progress: P) => void) | undefined;
}
