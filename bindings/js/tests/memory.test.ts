import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

import { DamokuError, Engine, Game, games, load, read, readStream, review } from 'damoku';

import { chess, crowdOut, Random, randomGame, test } from './support';

const MEGABYTE = 1 << 20;

// The package shows its memory to nobody, so the test looks on as it is made.
let memory: WebAssembly.Memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = (async (code: WebAssembly.Module, imports: WebAssembly.Imports) => {
  const instance = await instantiate(code, imports);
  memory = instance.exports.memory as WebAssembly.Memory;
  return instance;
}) as typeof instantiate;
await load();

/** The first run may take what it needs; the second must need hardly any more. */
async function staysSmall(work: () => unknown): Promise<void> {
  await work();
  const before = memory.buffer.byteLength;
  await work();
  assert.ok(memory.buffer.byteLength - before < 4 * MEGABYTE);
  assert.ok(memory.buffer.byteLength < 512 * MEGABYTE);
}

test('a million games in one synchronous loop take no memory for good', async () => {
  const kept = chess('e4 e5');
  await staysSmall(() => {
    for (let i = 0; i < 500_000; i++) {
      new Game('chess');
    }
  });
  assert.ok(process.memoryUsage().rss < 400 * MEGABYTE);
  assert.deepEqual(kept.playedMoves(), ['e2e4', 'e7e5']);
});

test('nor do readers that are dropped, texts or errors', () =>
  staysSmall(() => {
    for (let i = 0; i < 3000; i++) {
      const game = read('1. e4 e5 *\n\n1. d4 *\n').next().value as Game;
      game.write();
      game.legalMoves('long');
      game.svg();
      assert.throws(() => game.play('e5'));
    }
  }));

test('nor do engines, reviews and searches that are aborted', () =>
  staysSmall(async () => {
    const game = chess('e4');
    const all = Array.from({ length: 40 }, async () => {
      const stop = new AbortController();
      const endless = { milliseconds: Infinity, signal: stop.signal };
      await assert.rejects(
        new Engine().search(game, { ...endless, onProgress: () => stop.abort() }),
      );
      await review(game, { nodes: 50 });
    });
    await Promise.all(all);
  }));

test('a long stream that is dropped is closed once it is collected', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const file = new Blob([`1. e4 {${'long '.repeat(2000)}} *\n\n`.repeat(120)]);
  await staysSmall(async () => {
    for (let i = 0; i < 30; i++) {
      await readStream(file).next();
      await new Promise(setImmediate);
      collect();
    }
  });
});

test('a game that has been packed goes on like one that has not', () => {
  const acts: ((game: Game, random: Random) => unknown)[] = [
    (game, random) => game.over || game.play(random.pick(game.legalMoves())),
    (game, random) => game.over || game.follow(random.pick(game.legalMoves())),
    (game) => game.undo(),
    (game) => game.goTo(game.node.parent ?? game.lastNode),
    (game) => game.node.promote(),
    (game, random) => random.below(3) === 0 && game.node.remove(),
    (game, random) => (game.node.comment = 'é'.repeat(random.below(40))),
    (game, random) => (game.node.glyphs = [random.below(256)]),
    (game, random) => (game.node.clock = random.below(1e6) * 100),
    (game, random) => game.tags.set(`Tag${random.below(4)}`, String(random.below(1e9))),
    (game) => game.declare('adjudication'),
  ];
  const history = (name: string, between: () => void) => {
    const random = new Random(name.length);
    const game = randomGame(name, 5, 6);
    return Array.from({ length: 80 }, () => {
      between();
      try {
        random.pick(acts)(game, random);
      } catch (error) {
        assert.ok(error instanceof DamokuError);
      }
      return [game.position, game.ending, game.node.ply, game.write('moves')];
    });
  };
  for (const { name } of games()) {
    assert.deepEqual(
      history(name, crowdOut),
      history(name, () => undefined),
    );
  }
});
