import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

import type { Action, GameState, NewGame } from '../src/api/types';

/** "#/game/12?key=K" gives "/games/12/ROUTE?key=K". */
export const pathOf = (address: string, route: string) =>
  address.replace(/^.*#\/game\/(\d+)/, `/games/$1/${route}`);

/** Whatever holds the library for a test, which starts empty: a server, or the browser itself. */
export abstract class Host {
  /** Of the app's page. */
  address = '';

  abstract start(): Promise<void>;
  abstract remove(): Promise<void>;

  /** The service is lost with no warning, and starts again from what it had stored. */
  abstract restart(): Promise<void>;

  abstract whileUnableToSave(work: () => Promise<void>): Promise<void>;

  /** A blank page in a context of its own, whose app will find the library. */
  abstract newPage(browser: Browser, options: BrowserContextOptions): Promise<Page>;

  /** A request with a body is a POST. It throws unless the request succeeds. */
  abstract request(path: string, body?: string | Buffer): Promise<Buffer>;

  async ask<T>(path: string, body?: string | Buffer): Promise<T> {
    return JSON.parse((await this.request(path, body)).toString()) as T;
  }

  /** Starts a game, by default for two people at one screen, and gives its address. */
  async newGame(game: Partial<NewGame>): Promise<string> {
    return `#/game/${(await this.ask<GameState>('/games', JSON.stringify(game))).id}`;
  }

  /** As whoever has this address or link. */
  act(address: string, action: Action): Promise<GameState> {
    return this.ask(pathOf(address, 'actions'), JSON.stringify(action));
  }

  async importGames(text: string): Promise<void> {
    await this.ask('/library/import', text);
  }
}
