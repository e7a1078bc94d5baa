import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';

import { BadFile, diagram, Game, games, load, read, readStream, type Stream } from 'damoku';

import { chess, crowdOut, Random, randomGame, test } from './support';

await load();

const first = (...given: Parameters<typeof read>) => read(...given).next().value as Game;

async function streamed(source: Stream): Promise<string[]> {
  const all = [];
  for await (const game of readStream(source)) {
    all.push(game.write());
  }
  return all;
}

test('every game comes back from each of its formats', () => {
  for (const [seed, { name, formats }] of games().entries()) {
    const game = randomGame(name, seed, 24);
    for (const format of formats) {
      const back = first(game.write(format), format === 'psq' ? { game: name } : {});
      assert.deepEqual([back.name, back.playedMoves()], [name, game.playedMoves()], format);
    }
  }
});

test('a file is the same as text, as bytes and as any stream, short or long', async () => {
  for (const count of [3, 130]) {
    const written = Array.from({ length: count }, (_, seed) => {
      const game = randomGame('chess', seed, 20);
      game.node.comment = '𝄞é '.repeat(1500).trim();
      return game.write();
    });
    const text = written.join('');
    const bytes = new TextEncoder().encode(text);
    const random = new Random(count);
    function* pieces(whole: string | Uint8Array) {
      for (let at = 0; at < whole.length;) {
        yield whole.slice(at, (at += random.below(3000)));
      }
    }
    for (const content of [text, bytes, bytes.buffer, Buffer.from(` ${text}`).subarray(1)]) {
      assert.deepEqual(
        Array.from(read(content), (game) => game.write()),
        written,
      );
    }
    const blob = new Blob([bytes]);
    for (const source of [
      blob,
      blob.stream(),
      ...[text, bytes].map((all) => Readable.from(pieces(all))),
    ]) {
      assert.deepEqual(await streamed(source), written);
    }
  }
});

test('any number of files can be read in turn', () => {
  const fileOf = (file: number) =>
    Array.from({ length: 21 }, (_, game) => `[Round "${file}.${game}"]\n\n1. e4 *\n\n`).join('');
  const readers = Array.from({ length: 50 }, (_, file) => read(fileOf(file)));
  for (let game = 0; game <= 21; game++) {
    readers.forEach((reader, file) => {
      const expected = game < 21 ? `${file}.${game}` : undefined;
      assert.equal((reader.next().value as Game | undefined)?.tags.get('round'), expected);
    });
  }
});

test('a bad game is thrown with its line, or else reported and skipped', () => {
  const file = '[Event "a"]\n\n1. e4 *\n\n[Event "b"]\n\n1. e4 Ke7 *\n\n[Event "c"]\n\n1. d4 *\n';
  assert.throws(() => [...read(file)], { name: 'BadFile', line: 7 });
  const errors: unknown[] = [];
  const good = [...read(file, { onError: (error) => errors.push(error instanceof BadFile) })];
  assert.deepEqual([good.map((game) => game.tags.get('Event')), errors], [['a', 'c'], [true]]);
});

test('a packed file says so, and how to read it', async () => {
  const packed = gzipSync('1. e4 e5 *');
  const refusal = { name: 'BadFile', message: /packed with gzip.*DecompressionStream/ };
  assert.throws(() => first(packed), refusal);
  await assert.rejects(
    streamed(Readable.from(Array.from(packed, (byte) => Buffer.of(byte)))),
    refusal,
  );
  assert.throws(() => first(Buffer.from('28b52ffd0000', 'hex')), /packed with zstd/);
  const unpacked = new Blob([new Uint8Array(packed)])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'));
  assert.deepEqual(await streamed(unpacked), [first('1. e4 e5 *').write()]);
});

test('a tag that disagrees with the game is refused, and names the way', () => {
  const game = chess('e4 e5');
  assert.throws(() => game.tags.set('result', '1-0'), { name: 'BadArgument', message: /declare/ });
  assert.throws(() => game.tags.set('FEN', game.position), /start a game from/);
  assert.deepEqual([...game.tags], [...chess('e4 e5').tags]);
  game.tags.set('FEN', game.firstPosition).set('Result', '*');
  game.declare('resignation', 'white');
  game.goTo(game.root);
  assert.throws(() => game.tags.set('Result', '0-1'), /declare/);
  game.tags.set('Result', '1-0');
  assert.match(game.write(), /e5 1-0/);
});

test('undo takes back a result before the last move', () => {
  const game = first('1. e4 e5 1-0');
  game.undo();
  assert.deepEqual([game.over, game.ply], [false, 2]);
});

test('bytes are read in the encoding that is named', () => {
  const bytes = Buffer.from('[White "\xd2\xe0\xeb\xfc"]\n\n1. e4 *\n', 'latin1');
  assert.equal(first(bytes, { encoding: 'windows-1251' }).tags.get('White'), 'Таль');
});

test('a format says what it leaves out', () => {
  const game = randomGame('gomoku', 1, 4);
  const warnings: string[] = [];
  game.node.comment = 'a note';
  game.write('psq', { onWarning: (warning) => warnings.push(warning) });
  assert.match(warnings.join(), /comment/);
});

test('a tree can be walked and changed', () => {
  const game = first('{Intro} 1. e4 $1 {[%clk 0:01:00]} e5 ({Or} 1... c5 2. Nf3) 2. Bc4 *');
  const [e4, e5] = game.mainLine();
  const c5 = e4?.children[1];
  assert.ok(e4 && e5 && c5);
  crowdOut();
  assert.deepEqual([game.root.comment, e4.glyphs, e4.clock], ['Intro', [1], 60_000]);
  assert.deepEqual([c5.introduction, String(c5.move), game.root.move], ['Or', 'c7c5', null]);
  game.goTo(e4);
  assert.equal(game.follow('c5'), c5);
  c5.promote();
  assert.equal(game.mainLine().join(' '), 'e4 c5 Nf3');
  assert.throws(() => game.clone().goTo(c5), /not a node of this game/);
});

test('a node that is gone never stands for the one that takes its place', () => {
  const game = chess('e4 e5 Nf3');
  const [, e5, knight] = game.mainLine();
  game.undo();
  game.play('d4');
  assert.throws(() => knight?.comment, /removed/);
  const pawn = game.node;
  e5?.remove();
  game.play('c5');
  game.play('c3');
  assert.throws(() => pawn.notation(), /removed/);
  assert.equal(game.mainLine().join(' '), 'e4 c5 c3');
});

test('every game has a diagram, whose caption stays text', () => {
  for (const { name } of games()) {
    const svg = randomGame(name, 1, 3).svg({ caption: '<script>', width: 321 });
    assert.match(svg, /<svg [^>]*width="321"/);
    assert.doesNotMatch(svg, /<script/);
  }
  assert.notEqual(diagram('chess', { position: '8/8/8/8/3N4/8/8/8 w' }), diagram('chess'));
  assert.throws(() => diagram('chess', {}, { arrows: 'e2z9' }), { name: 'BadArgument' });
});
