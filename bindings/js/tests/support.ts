import { execFileSync } from 'node:child_process';
import { test as register } from 'node:test';

import { Game } from 'damoku';

export const { DAMOKU = '', PROJECT = '', TOOLS = '' } = process.env;

export function test(name: string, run: () => unknown): void {
  void register(name, async () => void (await run()));
}

/** What the native program prints. */
export const native = (...words: string[]) => execFileSync(DAMOKU, words, { encoding: 'utf8' });

export const nativeJson = (...words: string[]): unknown =>
  JSON.parse(
    native(...words, '--json')
      .trimEnd()
      .split('\n')
      .at(-1) ?? '',
  );

export class Random {
  constructor(private state: number) {}

  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
}

export function randomGame(name: string, seed: number, plies: number): Game {
  const random = new Random(seed);
  const game = new Game(name, { seed });
  while (game.ply < plies && !game.over) {
    game.play(random.pick(game.legalMoves()));
  }
  return game;
}

export function chess(moves: string): Game {
  const game = new Game('chess');
  moves.split(' ').forEach((move) => game.play(move));
  return game;
}

/** Makes so many games that every earlier one is packed. */
export function crowdOut(): void {
  for (let i = 0; i < 200; i++) {
    new Game('tictactoe');
  }
}
