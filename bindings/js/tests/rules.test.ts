import assert from 'node:assert/strict';

import * as damoku from 'damoku';
import { BadArgument, BadPosition, DamokuError, Game, games, GameOver, IllegalMove } from 'damoku';

import { chess, nativeJson, Random, randomGame, test } from './support';

assert.throws(() => new Game('chess'), /await load\(\)/);
await damoku.load({ languages: ['de', 'es-MX', 'pt', 'zh'] });

test('every game agrees with the native program', () => {
  for (const [seed, { name }] of games().entries()) {
    for (const plies of [1, 9, 30, 400]) {
      const game = randomGame(name, seed + plies, plies);
      const line = ['--position', game.firstPosition, '--moves', game.playedMoves().join(' ')];
      const shown = nativeJson('show', name, ...line) as Record<string, unknown>;
      assert.deepEqual(
        [game.position, game.turn, game.over, game.winner, game.ending, game.claimable],
        [shown.position, shown.turn, shown.over, shown.winner, shown.reason, shown.claim],
      );
      assert.deepEqual(game.legalMoves().map(String), shown.legal, name);
    }
  }
});

test('a move is the same as a value, as any text in any language, and as steps', () => {
  for (const [seed, { name }] of games().entries()) {
    const random = new Random(seed);
    const game = new Game(name, { seed });
    while (!game.over && game.ply < 250) {
      game.language = random.pick(damoku.languages()).code;
      const moves = game.legalMoves();
      const index = random.below(moves.length);
      const move = moves[index] as damoku.Move;
      const text = game.legalMoves('canonical')[index];
      assert.equal(game.countMoves(), moves.length);
      for (const notation of ['canonical', 'standard', 'long'] as const) {
        assert.ok(game.parseMove(game.notation(move, notation)).equals(move), `${name} ${text}`);
      }
      assert.ok(game.nextSteps(game.steps(move)).move?.equals(move), `${name} ${text}`);
      assert.equal(move.equals(moves[index - 1] as damoku.Move), false);

      const before = { position: game.position, key: game.key };
      game.play(move);
      game.undo();
      assert.deepEqual({ position: game.position, key: game.key }, before);
      game.play(move);
      assert.equal(JSON.stringify(move), JSON.stringify(text));
    }
  }
});

test('a refusal has its class, its code and its rule, and changes nothing', () => {
  const game = chess('e4 e5 Nf3 d6 Bb5+ Nc6 O-O');
  const [foreign] = new Game('chess').legalMoves() as [damoku.Move];
  const promotion = new Game('chess', { position: '8/4P3/8/8/8/k7/8/K7 w - - 0 1' });
  const { position } = game;
  for (const [act, Kind, code, message] of [
    [() => game.play('Nd4'), IllegalMove, 'illegal-move', /pinned/],
    [() => game.play('hello'), IllegalMove, 'bad-notation', /hello/],
    [() => game.play(foreign), IllegalMove, 'illegal-move', /another position/],
    [() => new Game('renju').play(foreign), IllegalMove, 'illegal-move', /another position/],
    [() => game.nextSteps(['c6']), IllegalMove, 'illegal-move', /pinned/],
    [() => promotion.play('e7e8'), IllegalMove, 'incomplete-move', /promot/],
    [() => chess('f3 e5 g4 Qh4 a3'), GameOver, 'game-over', /checkmate/],
    [() => game.play('Nf6\0!'), BadArgument, 'bad-argument', /NUL/],
    [() => new Game('chesss'), BadArgument, 'bad-argument', /chesss/],
    [() => new Game('gomoku', { size: 99 }), BadArgument, 'bad-argument', /22/],
    [() => new Game('gomoku', { size: '9 opening=swap2' }), BadArgument, 'bad-argument', /size/],
    [
      () => new Game('chess', { position: '8/8/8/8/8/8/8/8 w' }),
      BadPosition,
      'bad-position',
      /king/,
    ],
    [() => game.claimDraw(), DamokuError, 'refused', /no draw/],
  ] as const) {
    assert.throws(act, Kind);
    assert.throws(act, { code, message, name: Kind.name });
  }
  assert.equal(game.position, position);
});

test('the board, captures and endings have their values', () => {
  const game = chess('e4 a6 e5 d5');
  assert.deepEqual(game.captures('exd6'), ['d5']);
  assert.deepEqual([game.pieceAt('e4'), game.pieceAt('d5')?.colour], [null, 'black']);
  assert.equal(game.pieces().size, 32);
  assert.equal(chess('e4 f5 Qh5').inCheck, true);
  game.declare('resignation', 'black');
  assert.deepEqual([game.winner, game.endingText], ['black', 'Black wins: resignation']);

  const repeated = chess('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
  repeated.claimDraw();
  assert.deepEqual([repeated.over, repeated.winner, repeated.ending], [true, null, 'repetition']);

  const options = { size: 9, opening: 'swap2' };
  assert.deepEqual(new Game('gomoku', options).options, options);
  assert.ok(games().every(({ name }) => Number.isInteger(randomGame(name, 1, 4).evaluate())));
});

test('each game keeps its own language', () => {
  const [german, english] = [new Game('chess', { language: 'de-AT' }), new Game('chess')];
  assert.throws(() => german.play('e5'), /Bauer/);
  assert.throws(() => english.play('e5'), /pawn/);
  assert.deepEqual([german.language, german.info.title, english.language], ['de', 'Schach', 'en']);
});

test('no argument of the wrong kind breaks anything', async () => {
  const sound = chess('e4 e5');
  const junk: unknown[] = [
    undefined,
    null,
    NaN,
    -1,
    2 ** 53,
    1.5,
    7n,
    '',
    '\ud800',
    'x'.repeat(1e5),
  ];
  junk.push('e4', 'chess', [], [null], [-1], {}, { seed: {} }, Symbol(), () => 0, sound.root);
  const targets = [chess('d4'), chess('d4').node, chess('d4').tags, new damoku.Engine()];
  const calls: ((...values: unknown[]) => unknown)[] = [
    (...values): unknown => Reflect.construct(Game, values),
    (...values): unknown => Reflect.construct(damoku.Engine, values),
    (...values) => [...(Reflect.apply(damoku.read, null, values) as Iterable<Game>)],
    (...values) => (Reflect.apply(damoku.readStream, null, values) as AsyncIterator<Game>).next(),
    ...[damoku.diagram, damoku.review, damoku.games, damoku.levels, damoku.load].map(
      (call) =>
        (...values: unknown[]): unknown =>
          Reflect.apply(call, null, values),
    ),
  ];
  for (const target of targets) {
    const members = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(target));
    for (const [name, member] of Object.entries(members)) {
      const method: unknown = Reflect.get(member, 'set') ?? member.value;
      if (typeof method === 'function' && name !== 'constructor') {
        calls.push((...values) => Reflect.apply(method, target, values));
      }
    }
  }
  for (const call of calls) {
    for (const values of junk.flatMap((first) => junk.map((second) => [first, second]))) {
      try {
        await call(...values);
      } catch (error) {
        assert.ok(error instanceof DamokuError, error as Error);
      }
    }
  }
  assert.deepEqual(sound.playedMoves('standard'), ['e4', 'e5']);
});
