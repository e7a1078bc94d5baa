import '../../../../web/src/app/tokens.css';
import '../../../../web/src/app/base.css';

import { Component, options, render, type VNode } from 'preact';

import type { Words } from '../../../../web/src/api/types';
import { KeyScope } from '../../../../web/src/app/keys';
import { capitalised, speak } from '../../../../web/src/app/words';
import { piecesSvg } from '../diagram.js';
import { languageOf } from '../languages.js';
import { c, madeJson } from '../wasm.js';
import type { Match } from './Match.js';
import { type Host, MatchTable } from './MatchTable.js';

let sheet: CSSStyleSheet | undefined;
let sprite: Element | undefined;
const wordsByLanguage = new Map<string, Words>();

function wordsIn(language: string): Words {
  const words =
    wordsByLanguage.get(language) ?? (madeJson(c.describe_words(languageOf(language))) as Words);
  wordsByLanguage.set(language, words);
  return words;
}

// The app speaks one language, but each board in a page has its own. So the language is set as each
// component is about to render, through the hook of Preact's that its own add-ons use.
const hooks = options as { __r?: (vnode: VNode & { __c: Component }) => void };
const beforeRender = hooks.__r;
hooks.__r = (vnode) => {
  const { words } = vnode.__c.context as { words?: Words };
  if (words !== undefined) {
    speak(words);
  }
  beforeRender?.(vnode);
};

class Speaking extends Component<{ words: Words }> {
  override getChildContext() {
    return { words: this.props.words };
  }

  override render() {
    return this.props.children;
  }
}

/** The element's shadow tree. */
export class Screen {
  readonly #root: ShadowRoot;
  readonly #frame = document.createElement('div');
  #hasSprite = false;

  constructor(root: ShadowRoot) {
    if (sheet === undefined) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
    }
    root.adoptedStyleSheets = [sheet];
    this.#root = root;
    this.#frame.className = 'frame';
    root.append(this.#frame);
  }

  show(match: Match, host: Host): void {
    this.#addSprite();
    const words = wordsIn(match.game.language);
    this.#frame.lang = words.language;
    render(
      <KeyScope.Provider value={this.#frame}>
        <Speaking words={words}>
          <MatchTable key={match.game.name} match={match} host={host} />
        </Speaking>
      </KeyScope.Provider>,
      this.#frame,
    );
  }

  showError(message: string): void {
    render(
      <p class="failure" role="alert">
        {capitalised(message)}
      </p>,
      this.#frame,
    );
  }

  focus(how?: FocusOptions): void {
    this.#frame.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus(how);
  }

  /** A <use> finds only what is in its own tree. */
  #addSprite(): void {
    if (!this.#hasSprite) {
      sprite ??= new DOMParser().parseFromString(piecesSvg(), 'image/svg+xml').documentElement;
      sprite.setAttribute('class', 'sprite');
      sprite.setAttribute('aria-hidden', 'true');
      this.#root.append(sprite.cloneNode(true));
      this.#hasSprite = true;
    }
  }
}
