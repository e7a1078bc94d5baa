import assert from 'node:assert/strict';

import { Engine, Game, games, load, review, type SearchResult } from 'damoku';

import { chess, nativeJson, randomGame, test } from './support';

await load();

const ENDLESS = { milliseconds: Infinity };

/** Resolves at the first report of a search that would not end by itself. */
async function begin(engine: Engine, signal?: AbortSignal) {
  let search!: Promise<SearchResult>;
  await new Promise((onProgress) => {
    search = engine.search(new Game('chess'), { ...ENDLESS, signal, onProgress });
  });
  return { search };
}

test('a search is aborted while its weights are on their way', async () => {
  const stop = new AbortController();
  const search = new Engine().search(new Game('turkish'), { signal: stop.signal });
  setImmediate(() => setImmediate(() => stop.abort()));
  await assert.rejects(search, { name: 'AbortError' });
});

test('searches of every game, all at once, find what the native program does', async () => {
  const searches = games()
    .filter(({ seats }) => seats > 1)
    .map(async ({ name }, seed) => {
      const game = randomGame(name, seed, 4);
      const found = await new Engine({ hashMegabytes: 1 }).search(game, { nodes: 20_000, seed: 5 });
      return { game, found };
    });
  for (const { game, found } of await Promise.all(searches)) {
    const line = ['--position', game.firstPosition, '--moves', game.playedMoves().join(' ')];
    const flags = [...line, '--nodes', '20000', '--hash', '1', '--seed', '5'];
    const { pv, nodes } = nativeJson('analyse', game.name, ...flags) as Record<string, unknown>;
    assert.deepEqual([found.moves, found.nodes], [pv, nodes], game.name);
  }
});

test('the event loop turns during a search, which can be stopped with its move', async () => {
  const engine = new Engine();
  const { search } = await begin(engine);
  await new Promise((resolve) => setTimeout(resolve, 1));
  engine.stop();
  assert.ok(new Game('chess').legalMoves('canonical').includes((await search).best));
  assert.equal((await engine.search(new Game('chess'), { depth: 7 })).depth, 7);
});

test('a signal rejects a search that runs, that waits or that has not begun', async () => {
  const engine = new Engine();
  const [first, second] = [new AbortController(), new AbortController()];
  const { search } = await begin(engine, first.signal);
  const waiting = engine.search(new Game('chess'), { ...ENDLESS, signal: second.signal });
  second.abort(new Error('second'));
  await assert.rejects(waiting, /second/);
  first.abort(new Error('first'));
  await assert.rejects(search, /first/);
  await assert.rejects(engine.hint(new Game('chess'), { signal: first.signal }), /first/);
  assert.equal((await engine.search(chess('f3 e5 g4'), { depth: 2 })).mate, 1);
});

test('a search is of the position that it was asked about', async () => {
  const game = chess('f3 e5 g4');
  const search = new Engine().search(game, { depth: 5 });
  game.undo();
  assert.equal((await search).best, 'd8h4');
});

test('an error in a callback ends the search, and the engine goes on', async () => {
  const engine = new Engine();
  const onProgress = () => assert.fail('mine');
  await assert.rejects(engine.search(new Game('chess'), { ...ENDLESS, onProgress }), /mine/);
  await assert.rejects(engine.search(chess('f3 e5 g4 Qh4')), { name: 'GameOver' });
  await assert.rejects(engine.search(new Game('chess'), { levle: 3 } as object), /levle/);
  assert.equal((await engine.search(new Game('chess'), { depth: 1 })).depth, 1);
});

test('a seed and forgetting repeat a search, and a weak level otherwise varies', async () => {
  const engine = new Engine();
  const game = new Game('russian');
  const before = await engine.search(game, { nodes: 5000 });
  engine.forget();
  assert.deepEqual(await engine.search(game, { nodes: 5000 }), before);

  const openings = async (seed?: number) => {
    const all = Array.from({ length: 30 }, () => engine.search(game, { level: 1, seed }));
    return new Set((await Promise.all(all)).map(({ best }) => best)).size;
  };
  assert.equal(await openings(7), 1);
  assert.ok((await openings()) > 1);
});

test('every game has a hint that can be played', async () => {
  for (const { name } of games()) {
    const game = randomGame(name, 3, 1);
    const { best, text } = await new Engine().hint(game, { nodes: 500 });
    assert.notEqual(text, '');
    game.play(best);
  }
});

test('a review finds the blunder, tells its progress and can be aborted', async () => {
  const game = chess('e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7');
  const reports: number[] = [];
  const onProgress = ({ done, total }: { done: number; total: number }) =>
    reports.push(done / total);
  const { moves, accuracy, game: annotated } = await review(game, { nodes: 3000, onProgress });
  const { label, colour, move, line } = moves[5] ?? {};
  assert.deepEqual([label, colour, move, line], ['blunder', 'black', 'g8f6', ['h5f7']]);
  assert.ok(Number(accuracy.white) > Number(accuracy.black));
  assert.deepEqual([annotated.mainLine()[5]?.glyphs, game.mainLine()[5]?.glyphs], [[4], []]);
  assert.equal(reports.at(-1), 1);

  // If it went on, this program would never end.
  const endless = review(game, { nodes: 1e15, signal: AbortSignal.timeout(20) });
  await assert.rejects(endless, { name: 'TimeoutError' });
  await assert.rejects(review(randomGame('minesweeper', 1, 1)), { code: 'unsupported' });
});
