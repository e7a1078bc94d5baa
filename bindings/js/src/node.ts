import { listOf, notationCode, wholeNumber } from './arguments.js';
import type { Pointer } from './c.js';
import { badArgument } from './errors.js';
import type { Handle } from './handle.js';
import { Move } from './move.js';
import type { Notation } from './types.js';
import { c, check, ERROR, integers, listed, stringAt, text, written } from './wasm.js';

const ROOT = 0;
const NO_NODE = -1;
const NO_CLOCK = -1n;
const BEFORE = 0;
const AFTER = 1;

/**
 * A place in a game's tree. The root stands for the first position, and every other node for a move
 * and the position after it. A node is the same object each time that it is reached.
 */
export class GameNode {
  readonly #handle: Handle;
  readonly #parent: GameNode | null;
  #id: number;
  /** The children that have been handed out. C uses a removed node's number again. */
  readonly #known = new Map<number, GameNode>();

  /** How many moves lead here. */
  readonly ply: number;

  /** @internal */
  constructor(handle: Handle, id = ROOT, parent: GameNode | null = null) {
    this.#handle = handle;
    this.#id = id;
    this.#parent = parent;
    this.ply = parent === null ? 0 : parent.ply + 1;
  }

  get #game(): Pointer {
    if (this.#id === NO_NODE) {
      throw badArgument('that node has been removed from its game');
    }
    return this.#handle.game;
  }

  #child(id: number): GameNode {
    const child = this.#known.get(id) ?? new GameNode(this.#handle, id, this);
    this.#known.set(id, child);
    return child;
  }

  /** Null for the root. */
  get parent(): GameNode | null {
    return this.#parent;
  }

  /** The node that continues this line. */
  get next(): GameNode | null {
    const id = c.dmk_node_first_child(this.#game, this.#id);
    return id === NO_NODE ? null : this.#child(id);
  }

  /** `next`, and then the variations that replace it. */
  get children(): GameNode[] {
    const children = [];
    let id = c.dmk_node_first_child(this.#game, this.#id);
    for (; id !== NO_NODE; id = c.dmk_node_next_sibling(this.#game, id)) {
      children.push(this.#child(id));
    }
    return children;
  }

  /** The move that leads here. The root has none. */
  get move(): Move | null {
    const store = (move: Pointer) => check(c.dmk_node_move(this.#game, this.#id, move, ERROR));
    return this.#parent && Move.from(store, () => this.notation('canonical'));
  }

  /** The text of that move. It is empty for the root. */
  notation(notation: Notation = 'standard'): string {
    const code = notationCode(notation);
    return written((out, size) => c.dmk_node_text(this.#game, this.#id, code, out, size));
  }

  /** The comment after the move, or "". The root's is on the whole game. */
  get comment(): string {
    return stringAt(c.dmk_node_comment(this.#game, this.#id, AFTER));
  }

  set comment(comment: string) {
    check(c.dmk_node_set_comment(this.#game, this.#id, AFTER, text(comment, 'a comment'), ERROR));
  }

  /** The comment before the move, as at the start of a variation. */
  get introduction(): string {
    return stringAt(c.dmk_node_comment(this.#game, this.#id, BEFORE));
  }

  set introduction(comment: string) {
    check(c.dmk_node_set_comment(this.#game, this.#id, BEFORE, text(comment, 'a comment'), ERROR));
  }

  /** Annotation glyphs, as PGN numbers them: 1 is "!", 2 is "?". */
  get glyphs(): readonly number[] {
    return listed((out, capacity) => c.dmk_node_glyphs(this.#game, this.#id, out, capacity)) ?? [];
  }

  set glyphs(glyphs: readonly number[]) {
    const all = listOf(glyphs, 'the glyphs').map((glyph) => wholeNumber(glyph, 'a glyph', 0, 255));
    check(c.dmk_node_set_glyphs(this.#game, this.#id, integers(all), all.length, ERROR));
  }

  /** The milliseconds that the mover had left after the move, if that is known. */
  get clock(): number | null {
    const left = c.dmk_node_clock(this.#game, this.#id);
    return left === NO_CLOCK ? null : Number(left);
  }

  set clock(milliseconds: number | null) {
    const most = Number.MAX_SAFE_INTEGER;
    const left = milliseconds === null ? NO_CLOCK : wholeNumber(milliseconds, 'a clock', 0, most);
    check(c.dmk_node_set_clock(this.#game, this.#id, BigInt(left), ERROR));
  }

  /** Makes it its parent's `next`. */
  promote(): void {
    check(c.dmk_node_promote(this.#game, this.#id, ERROR));
  }

  /** Removes it with all that follows. If the game stands there, it goes to the parent. */
  remove(): void {
    check(c.dmk_node_remove(this.#game, this.#id, ERROR));
    this.#parent?.retireRemoved();
  }

  toString(): string {
    return this.notation();
  }

  /** @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `GameNode(${this.#id === NO_NODE ? 'removed' : this.notation() || 'root'})`;
  }

  /** @internal Marks the nodes below it that C has just removed. */
  retireRemoved(): void {
    const gone: GameNode[] = [];
    for (const [id, child] of this.#known) {
      if (c.dmk_node_parent(this.#game, id) === NO_NODE) {
        this.#known.delete(id);
        gone.push(child);
      }
    }
    for (const node of gone) {
      node.#id = NO_NODE;
      node.#known.forEach((child) => gone.push(child));
    }
  }

  /** @internal The node with this number. */
  static find(root: GameNode, id: number): GameNode {
    const way = [];
    for (let step = id; step !== ROOT; step = c.dmk_node_parent(root.#game, step)) {
      way.push(step);
    }
    return way.reduceRight<GameNode>((node, step) => node.#child(step), root);
  }

  /** @internal */
  static goTo(handle: Handle, node: GameNode): void {
    if (!(node instanceof GameNode) || node.#handle !== handle) {
      throw badArgument('that is not a node of this game');
    }
    check(c.dmk_game_go_to(node.#game, node.#id, ERROR));
  }
}
