import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import type { GameState, NewGame, ShareLink } from '../src/api/types';

/** `damoku web` on a free loopback port, with an empty library of its own. */
export class Server {
  address = '';
  private process: ChildProcess | null = null;
  private readonly home = mkdtempSync(join(tmpdir(), 'damoku-browser-'));

  /** Starts again on the same port, if it has run before. */
  async start(): Promise<void> {
    const port = this.address === '' ? '0' : new URL(this.address).port;
    const child = spawn(process.env.DAMOKU ?? 'damoku', ['web', '--port', port, '--no-open'], {
      env: { ...process.env, DAMOKU_HOME: this.home },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      this.address = new URL(/http:\S+/.exec(line)?.[0] ?? line).origin;
      return;
    }
    throw new Error('The server ended without giving its address');
  }

  /** With no warning, as in a power cut. */
  async kill(): Promise<void> {
    if (this.process?.kill('SIGKILL')) {
      await once(this.process, 'exit');
    }
  }

  /** A frozen server closes no socket and answers none, like one behind a network that has failed. */
  setFrozen(frozen: boolean): void {
    this.process?.kill(frozen ? 'SIGSTOP' : 'SIGCONT');
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  /** Starts a game, by default for two people at one screen, and gives its address. */
  async newGame(game: Partial<NewGame>): Promise<string> {
    return `#/game/${(await this.ask<GameState>('/games', JSON.stringify(game))).id}`;
  }

  /** That of the first guest of the game at an address. */
  async guestLink(address: string): Promise<string> {
    const path = address.replace('#/game', '/games');
    return (await this.ask<{ links: ShareLink[] }>(`${path}/links`)).links[0]?.url ?? '';
  }

  async importGames(text: string): Promise<void> {
    await this.ask('/library/import', text);
  }

  private async ask<T>(path: string, body?: string): Promise<T> {
    const method = body === undefined ? 'GET' : 'POST';
    const response = await fetch(`${this.address}/api/v1${path}`, { method, body });
    if (!response.ok) {
      throw new Error(await response.text());
    }
    return (await response.json()) as T;
  }
}
