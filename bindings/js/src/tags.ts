import type { Handle } from './handle.js';
import { c, check, ERROR, stringAt, stringOrNull, text } from './wasm.js';

const nameOf = (name: string) => text(name, "a tag's name");
const valueOf = (value: string) => text(value, "a tag's value");

/** A game's tags, such as `White` and `Date`. It works like a `Map` whose keys have any case. */
export class Tags implements Iterable<[string, string]> {
  readonly #handle: Handle;

  /** @internal */
  constructor(handle: Handle) {
    this.#handle = handle;
  }

  get(name: string): string | undefined {
    return stringOrNull(c.dmk_game_tag(this.#handle.game, nameOf(name))) ?? undefined;
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  /** No tag changes the game, so a `Result` or a `FEN` that disagrees with it is refused. */
  set(name: string, value: string): this {
    check(c.dmk_game_check_tag(this.#handle.game, nameOf(name), valueOf(value), ERROR));
    check(c.dmk_game_set_tag(this.#handle.game, nameOf(name), valueOf(value), ERROR));
    return this;
  }

  delete(name: string): boolean {
    const had = this.has(name);
    c.dmk_game_remove_tag(this.#handle.game, nameOf(name));
    return had;
  }

  [Symbol.iterator](): Iterator<[string, string]> {
    const { game } = this.#handle;
    const entries: [string, string][] = [];
    for (let name; (name = c.dmk_game_tag_name(game, entries.length)) !== 0;) {
      entries.push([stringAt(name), stringAt(c.dmk_game_tag(game, name))]);
    }
    return entries.values();
  }

  toJSON(): Record<string, string> {
    return Object.fromEntries(this);
  }

  /** @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.toJSON();
  }
}
