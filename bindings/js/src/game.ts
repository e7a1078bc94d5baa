import * as given from './arguments.js';
import type { Pointer } from './c.js';
import { type GameInfo, infoOf, type Piece } from './catalogue.js';
import * as cells from './cells.js';
import { type DiagramOptions, painter } from './diagram.js';
import { badArgument, IllegalMove } from './errors.js';
import { Handle } from './handle.js';
import { languageOf } from './languages.js';
import { Move } from './move.js';
import { GameNode } from './node.js';
import { start } from './start.js';
import { Tags } from './tags.js';
import type { Colour, Declaration, Format, GameOptions, Notation, StartOptions } from './types.js';
import * as wasm from './wasm.js';
import { c, check, ERROR, stringAt, stringOrNull, text, written } from './wasm.js';

export interface WriteOptions {
  /** Told of each kind of thing that the format has no room for. */
  onWarning?: ((message: string) => void) | undefined;
}

/** How a move that is being entered can go on. */
export interface NextSteps {
  /** The cells and choices that may follow. */
  steps: string[];
  /** The move that the steps so far make, if they do. */
  move: Move | null;
}

const moveText = (move: unknown) => text(move, 'a move that is not a Move');

const stranger = () => new IllegalMove('illegal-move', 'that move belongs to another position');

/** A game of any kind: a tree of moves with its tags, and the position at one node of that tree. */
export class Game {
  readonly #handle: Handle;
  #root: GameNode | null = null;

  /** `name` is one of `games()`, such as `chess`, `russian` or `renju`. */
  constructor(name: string, options?: StartOptions);
  /** @internal */
  constructor(handle: Handle);
  constructor(name: string | Handle, options: StartOptions = {}) {
    this.#handle = name instanceof Handle ? name : new Handle(start('game_start', name, options));
  }

  /** @internal */
  static handleOf(game: Game): Handle {
    if (!(game instanceof Game)) {
      throw badArgument('that is not a Game');
    }
    return game.#handle;
  }

  /** A copy with the same tags and variations, which stands at the same position. */
  clone(): Game {
    return new Game(this.#handle.copy());
  }

  // What game it is

  get name(): string {
    return stringAt(c.dmk_board_game(this.#handle.board));
  }

  /** Its entry in `games()`. */
  get info(): GameInfo {
    return infoOf(this.#handle.board);
  }

  /** The options that it was started with, where they differ from the usual ones. */
  get options(): GameOptions {
    const pairs = written((out, size) => c.dmk_board_options(this.#handle.board, out, size));
    return given.readOptions(pairs);
  }

  get language(): string {
    return stringAt(c.dmk_language_code(c.dmk_board_language(this.#handle.board)));
  }

  set language(code: string) {
    c.dmk_game_set_language(this.#handle.game, languageOf(code));
  }

  get tags(): Tags {
    return new Tags(this.#handle);
  }

  // The position

  /** FEN in chess, PDN FEN in draughts, rows such as `x2/1o1/3 b` elsewhere. */
  get position(): string {
    return written((out, size) => c.dmk_board_write(this.#handle.board, out, size));
  }

  /** The position that it started from. In minesweeper this gives the mines away. */
  get firstPosition(): string {
    return written((out, size) => c.dmk_game_first_position(this.#handle.game, out, size));
  }

  /** Equal for positions that count as a repetition, on every machine and in every release. */
  get key(): bigint {
    return BigInt.asUintN(64, c.dmk_board_key(this.#handle.board));
  }

  /** The colour of the next piece to move. */
  get turn(): Colour {
    return c.dmk_game_turn(this.#handle.game) === 0 ? 'white' : 'black';
  }

  /** Who acts next: 0 began as White and 1 as Black. An opening rule of gomoku can swap them. */
  get seat(): number {
    return c.dmk_game_seat(this.#handle.game);
  }

  seatColour(seat: number): Colour | null {
    const code = c.dmk_game_seat_colour(this.#handle.game, given.wholeNumber(seat, 'a seat'));
    return given.colourOf(code);
  }

  /** How many moves led here. */
  get ply(): number {
    return c.dmk_game_ply(this.#handle.game);
  }

  /** The number of the next move on a score sheet. */
  get moveNumber(): number {
    return c.dmk_game_move_number(this.#handle.game);
  }

  get inCheck(): boolean {
    return c.dmk_board_in_check(this.#handle.board, c.dmk_game_turn(this.#handle.game)) !== 0;
  }

  /** What to know or do now where the board does not tell, as under an opening rule. */
  get prompt(): string | null {
    return written((out, size) => c.dmk_game_prompt(this.#handle.game, out, size)) || null;
  }

  /** The piece on a cell such as `e4` or `32`. */
  pieceAt(cell: string): Piece | null {
    const { board } = this.#handle;
    return cells.pieceOn(board, cells.cellNamed(board, cell));
  }

  /** Every piece by the name of its cell, from the top left. */
  pieces(): Map<string, Piece> {
    return cells.piecesOn(this.#handle.board);
  }

  /** A static evaluation from White's view, where a pawn or a man is worth about 100, and a win 30,000. */
  evaluate(): number {
    return c.dmk_game_evaluate(this.#handle.game);
  }

  // Moves

  /** None once the game is over. With a notation, it gives their texts. */
  legalMoves(): Move[];
  legalMoves(notation: Notation): string[];
  legalMoves(notation?: Notation): Move[] | string[] {
    return notation === undefined ? Move.legalIn(this.#handle.game) : this.#texts(false, notation);
  }

  /** How many legal moves there are, without making them. */
  countMoves(): number {
    const count = c.dmk_game_list(this.#handle.game, 0, 0);
    if (count < 0) {
      throw wasm.noMemory();
    }
    return count;
  }

  /** The moves that led here. */
  playedMoves(notation: Notation = 'canonical'): string[] {
    return this.#texts(true, notation);
  }

  #texts(played: boolean, notation: Notation): string[] {
    const code = given.notationCode(notation);
    return wasm.madeJson(c.game_move_texts(this.#handle.game, played, code)) as string[];
  }

  /**
   * Plays a move, or its text in any notation. Where the line already goes on, it begins a variation.
   * @throws {IllegalMove} naming the rule that forbids it.
   */
  play(move: Move | string): void {
    if (move instanceof Move) {
      move.makeIn(this.#handle.game);
    } else {
      check(c.dmk_game_play(this.#handle.game, moveText(move), ERROR));
    }
  }

  /** Takes back the last move and forgets it; or first a claim, or a result that was declared. */
  undo(): void {
    check(c.dmk_game_take_back(this.#handle.game, ERROR));
    if (this.#root !== null) {
      this.node.retireRemoved();
    }
  }

  /** Reads a move without playing it. It throws as `play` would. */
  parseMove(move: string): Move {
    const { game } = this.#handle;
    const store = (out: Pointer) => check(c.dmk_game_read_move(game, moveText(move), out, ERROR));
    return Move.from(store, (read) => read.textIn(game));
  }

  #value(move: Move | string): Move {
    return move instanceof Move ? move : this.parseMove(move);
  }

  /** The text of a move of this position, or of one that led to it. */
  notation(move: Move | string, notation: Notation = 'standard'): string {
    const found = this.#value(move).textIn(this.#handle.game, given.notationCode(notation));
    if (found === '') {
      throw stranger();
    }
    return found;
  }

  /** The cells and choices by which a person enters a move: `["e7", "e8", "queen"]`. */
  steps(move: Move | string): string[] {
    return this.#stepsOf('dmk_game_move_steps', this.#value(move));
  }

  /** The cells of the pieces that a move takes. */
  captures(move: Move | string): string[] {
    return this.#stepsOf('dmk_game_move_captures', this.#value(move));
  }

  #stepsOf(list: `dmk_game_move_${'steps' | 'captures'}`, move: Move): string[] {
    const { game, board } = this.#handle;
    const steps = wasm.listed((out, capacity) => c[list](game, move.address(), out, capacity));
    if (steps === null) {
      throw stranger();
    }
    return steps.map((step) => cells.stepName(board, step));
  }

  /**
   * What may follow the steps that a person has entered, so that your own board needs no rules.
   * @throws {IllegalMove} if no legal move starts with them.
   */
  nextSteps(steps: readonly string[] = []): NextSteps {
    const names = given.listOf(steps, 'the steps');
    const { game, board } = this.#handle;
    const route = names.map((name) => cells.stepNamed(board, name));
    let next = { steps: [] as number[], complete: false };
    const store = (out: Pointer) => {
      const status = c.game_next_steps(game, wasm.integers(route), route.length, out);
      next = wasm.madeJson(status) as typeof next;
    };
    const move = Move.from(store, (found) => found.textIn(game));
    return {
      steps: next.steps.map((step) => cells.stepName(board, step)),
      move: next.complete ? move : null,
    };
  }

  // The end

  get over(): boolean {
    return c.dmk_game_ending(this.#handle.game) !== 0;
  }

  /** Null for a draw, and while the game goes on. In minesweeper the player is White. */
  get winner(): Colour | null {
    return given.colourOf(c.dmk_game_winner(this.#handle.game));
  }

  /** Why it is over, as a code such as `checkmate`. */
  get ending(): string | null {
    return stringOrNull(c.dmk_game_ending(this.#handle.game));
  }

  /** The same for people: "White wins: checkmate". */
  get endingText(): string | null {
    return written((out, size) => c.dmk_game_describe_ending(this.#handle.game, out, size)) || null;
  }

  /** The draw that may be claimed: `repetition` or `fifty-moves`. */
  get claimable(): string | null {
    return stringOrNull(c.dmk_game_claimable(this.#handle.game));
  }

  claimDraw(): void {
    check(c.dmk_game_claim_draw(this.#handle.game, ERROR));
  }

  /** Ends the game for a reason that the board does not show. A draw has no winner. */
  declare(ending: Declaration, winner: Colour | null = null): void {
    const code = winner === null ? given.NOBODY : given.colourCode(winner);
    check(c.dmk_game_declare(this.#handle.game, code, text(ending, 'an ending'), ERROR));
  }

  // The tree

  get root(): GameNode {
    return (this.#root ??= new GameNode(this.#handle));
  }

  /** Where the game stands. */
  get node(): GameNode {
    return GameNode.find(this.root, c.dmk_game_node(this.#handle.game));
  }

  /** Where its main line ends. */
  get lastNode(): GameNode {
    return GameNode.find(this.root, c.dmk_game_last_node(this.#handle.game));
  }

  /** The nodes of the main line, without the root. */
  mainLine(): GameNode[] {
    const line = [];
    for (let node = this.root.next; node !== null; node = node.next) {
      line.push(node);
    }
    return line;
  }

  goTo(node: GameNode): void {
    GameNode.goTo(this.#handle, node);
  }

  /** Goes to the child that has this move, and adds one only if there is none. */
  follow(move: Move | string): GameNode {
    const value = this.#value(move);
    check(c.dmk_game_follow(this.#handle.game, value.address(), ERROR));
    return this.node;
  }

  // Showing it

  /** The whole game as a file: by default PGN in chess, PDN in draughts and SGF in gomoku. */
  write(format?: Format, options: WriteOptions = {}): string {
    const { onWarning, ...rest } = given.optionsOf(options);
    given.refuseUnknown(rest);
    given.checkCallback(onWarning, 'onWarning');
    const status = c.game_write(this.#handle.game, wasm.optionalText(format, 'a format'));
    const file = wasm.madeJson(status) as { text: string; warnings: string };
    file.warnings.match(/.+/g)?.forEach((warning) => onWarning?.(warning));
    return file.text;
  }

  /** A diagram with no styles and no scripts, which shows the last move, check and the result. */
  svg(options: DiagramOptions = {}): string {
    return painter(options)(this.#handle.game, 0);
  }

  /** A diagram in ASCII. */
  toString(): string {
    return written((out, size) => c.dmk_board_diagram(this.#handle.board, out, size));
  }

  /** @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `Game(${this.name}, ${this.position})`;
  }
}
