// All that `load` gives.

export type { Choice, GameInfo, OptionInfo, Piece } from './catalogue.js';
export { games, levels } from './catalogue.js';
export type { DiagramOptions } from './diagram.js';
export { diagram, piecesSvg } from './diagram.js';
export type { EngineOptions, Hint, Line, QuestionOptions } from './engine.js';
export type { SearchOptions, SearchResult, Threat } from './engine.js';
export { Engine } from './engine.js';
export type { ErrorCode } from './errors.js';
export { BadArgument, BadFile, BadPosition, DamokuError, GameOver, IllegalMove } from './errors.js';
export type { NextSteps, WriteOptions } from './game.js';
export { Game } from './game.js';
export { languages } from './languages.js';
export { Move } from './move.js';
export type { GameNode } from './node.js';
export type { Content, Stream } from './read.js';
export { read, readStream } from './read.js';
export type { ReadOptions } from './reader.js';
export type { Review, ReviewOptions, Verdict } from './review.js';
export { review } from './review.js';
export type { Tags } from './tags.js';
export type * from './types.js';
