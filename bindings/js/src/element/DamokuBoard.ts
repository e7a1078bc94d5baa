import { writeOptions, readOptions } from '../arguments.js';
import { DamokuError } from '../errors.js';
import type { Game } from '../game.js';
import { load } from '../index.js';
import type { Move } from '../move.js';
import type { Colour, GameOptions } from '../types.js';
import type { BoardEvents, Tell } from './events.js';
import { Match } from './Match.js';
import { gameOf, levelOf, movesOf, seatingOf, spokenAround, START } from './settings.js';
import { Screen } from './Screen.js';

const PROPERTIES = [...START, 'level', 'side', 'flipped', 'readonly', 'bare'] as const;

type Events = BoardEvents & Omit<HTMLElementEventMap, keyof BoardEvents>;
type Listener<Type extends keyof Events> = (this: DamokuBoard, event: Events[Type]) => unknown;

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- it types what is inherited */
export interface DamokuBoard {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...all: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Type extends keyof Events>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...all: Parameters<EventTarget['removeEventListener']>): void;
}

/** `<damoku-board>`: a board on which people play each other or the computer. */
export class DamokuBoard extends HTMLElement {
  static readonly observedAttributes = [...PROPERTIES, 'lang'];

  readonly #screen = new Screen(this.attachShadow({ mode: 'open' }));
  #match: Match | null = null;
  #mustRestart = true;
  #ready: Promise<void> | null = null;
  /** The attributes that have changed since they were last applied. */
  readonly #changed = new Set<string>();

  /** The name of the game. A new one drops the options, position and moves of the last. */
  get game(): string {
    return this.getAttribute('game') ?? 'chess';
  }

  set game(name: string) {
    this.#dropOld('options', 'position', 'moves');
    this.#reflect('game', name);
  }

  get options(): GameOptions {
    return readOptions(this.getAttribute('options') ?? '');
  }

  set options(options: GameOptions | string | null | undefined) {
    this.#reflect('options', typeof options === 'string' ? options : writeOptions(options ?? {}));
  }

  /** The position now. Setting it starts a new game from there. */
  get position(): string | null {
    return this.#current?.game.position ?? this.getAttribute('position');
  }

  set position(position: string | null | undefined) {
    this.#dropOld('moves');
    this.#reflect('position', position);
  }

  /** The moves so far. Setting them starts a new game that begins with them. */
  get moves(): string[] {
    return this.#current?.game.playedMoves() ?? movesOf(this);
  }

  set moves(moves: readonly (Move | string)[] | string | null | undefined) {
    this.#reflect('moves', typeof moves === 'string' ? moves : moves?.join(' '));
  }

  /** Of the computer, from 1 to 12. With null, people play both sides. */
  get level(): number | null {
    return levelOf(this);
  }

  set level(level: number | string | null | undefined) {
    this.#reflect('level', level);
  }

  /** The person's colour. With null, the person moves first. */
  get side(): Colour | null {
    return this.getAttribute('side') as Colour | null;
  }

  set side(side: Colour | null | undefined) {
    this.#reflect('side', side);
  }

  /** Turns the board round. The person is otherwise at the bottom. */
  get flipped(): boolean {
    return this.hasAttribute('flipped');
  }

  set flipped(on: boolean) {
    this.#switch('flipped', on);
  }

  /** Takes no moves from a person. */
  get readonly(): boolean {
    return this.hasAttribute('readonly');
  }

  set readonly(on: boolean) {
    this.#switch('readonly', on);
  }

  /** Hides the line on whose turn it is, and the buttons beside it. */
  get bare(): boolean {
    return this.hasAttribute('bare');
  }

  set bare(on: boolean) {
    this.#switch('bare', on);
  }

  /** Resolves once the board shows what its attributes say, or rejects with why it cannot. */
  get ready(): Promise<void> {
    return this.#ready ?? this.#update();
  }

  /** Plays for whoever is to move. It rejects with an `IllegalMove` that names the rule. */
  async play(move: Move | string): Promise<void> {
    await this.#withMatch((match) => match.play(move, 'script'));
  }

  /** Takes back the person's last move, with any reply to it. */
  async undo(): Promise<void> {
    await this.#withMatch((match) => match.undo());
  }

  /** Starts again from what the attributes say. */
  restart(): Promise<void> {
    this.#mustRestart = true;
    this.#match?.sleep();
    return this.#update();
  }

  /** A copy of the game so far, to write, to draw or to review. */
  toGame(): Promise<Game> {
    return this.#withMatch((match) => match.game.clone());
  }

  /** Puts the keyboard on the board. */
  override focus(options?: FocusOptions): void {
    this.#screen.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    // What a script set before the element was defined hides the property of that name.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    void this.#update();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#match?.sleep();
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    this.#changed.add(name);
    void (START.some((each) => each === name) ? this.restart() : this.#update());
  }

  get #current(): Match | null {
    return this.#mustRestart ? null : this.#match;
  }

  #reflect(name: string, value: string | number | null | undefined): void {
    if (value === null || value === undefined || value === '') {
      this.removeAttribute(name);
      this.attributeChangedCallback(name);
    } else {
      this.setAttribute(name, String(value));
    }
  }

  /** A framework may pass an empty attribute as "". */
  #switch(name: string, on: unknown): void {
    this.toggleAttribute(name, on === '' || Boolean(on));
  }

  /** Those that were set along with it stay, in whatever order that was. */
  #dropOld(...names: string[]): void {
    names.filter((name) => !this.#changed.has(name)).forEach((name) => this.removeAttribute(name));
  }

  async #withMatch<T>(act: (match: Match) => T): Promise<T> {
    for (let awaited; awaited !== this.ready;) {
      await (awaited = this.ready);
    }
    return act(this.#match as Match);
  }

  readonly #tell: Tell = (type, detail) => {
    const bubbles = type !== 'error';
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
  };

  /** Of several updates that are under way, only the last does anything. */
  #update(): Promise<void> {
    const isLatest = () => this.#ready === update;
    const prepare = async () => {
      await load();
      const language = spokenAround(this);
      await load({ languages: [language] });
      if (isLatest()) {
        this.#apply(language);
      } else {
        await this.ready;
      }
    };
    const update: Promise<void> = prepare();
    this.#ready = update;
    update.catch((error: unknown) => isLatest() && this.#fail(error));
    return update;
  }

  #apply(language: string): void {
    const seating = seatingOf(this);
    const starts = this.#current === null;
    const match =
      this.#current ?? new Match(gameOf(this, language), this.#tell, () => this.#draw());
    this.#match = match;
    this.#mustRestart = false;
    this.#changed.clear();
    match.arrange(seating, language, this.isConnected);
    this.#draw();
    if (starts) {
      this.#tell('start', { position: match.position.position });
    }
  }

  #draw(): void {
    if (this.#current !== null) {
      this.#screen.show(this.#current, this);
    }
  }

  #fail(cause: unknown): void {
    const error =
      cause instanceof DamokuError ? cause : new DamokuError('system', String(cause), { cause });
    this.#changed.clear();
    this.#match?.sleep();
    this.#screen.showError(error.message);
    this.#tell('error', error);
  }
}
