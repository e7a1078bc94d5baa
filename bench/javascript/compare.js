// compare.js FILE.pgn [ROUNDS]
//
// The rounds are interleaved, and each contestant's least processor time counts. The positions come
// from the file's games, and all contestants must count the same moves.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { Chess as ChessJs } from 'chess.js';
import { Chess as Chessops } from 'chessops/chess';
import { perft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { Game, load, read } from 'damoku';

const POSITIONS = 40;
const GAMES = 500;

function walk(game, depth) {
  if (depth === 0) {
    return 1;
  }
  let total = 0;
  for (const move of game.legalMoves()) {
    game.play(move);
    total += walk(game, depth - 1);
    game.undo();
  }
  return total;
}

function walkAndCount(game, depth) {
  if (depth === 1) {
    return game.countMoves();
  }
  let total = 0;
  for (const move of game.legalMoves()) {
    game.play(move);
    total += walkAndCount(game, depth - 1);
    game.undo();
  }
  return total;
}

/** Its verbose moves are slower than its texts. */
function walkChessJs(game, depth) {
  if (depth === 0) {
    return 1;
  }
  let total = 0;
  for (const move of game.moves()) {
    game.move(move, { strict: true });
    total += walkChessJs(game, depth - 1);
    game.undo();
  }
  return total;
}

const PROMOTIONS = ['queen', 'rook', 'bishop', 'knight'];
const NO_PROMOTION = [undefined];

/** It has no undo. */
function walkChessops(position, depth) {
  if (depth === 0) {
    return 1;
  }
  const lastButOne = position.turn === 'white' ? 6 : 1;
  let total = 0;
  for (const [from, targets] of position.allDests()) {
    const promotes = from >> 3 === lastButOne && position.board.pawn.has(from);
    for (const to of targets) {
      for (const promotion of promotes ? PROMOTIONS : NO_PROMOTION) {
        const child = position.clone();
        child.play({ from, to, promotion });
        total += walkChessops(child, depth - 1);
      }
    }
  }
  return total;
}

function readChessJs(text) {
  const game = new ChessJs();
  game.loadPgn(text, { strict: true });
  return (game.moveNumber() - 1) * 2 + (game.turn() === 'b' ? 1 : 0);
}

function replayChessops({ headers, moves }) {
  const position = startingPosition(headers).unwrap();
  let plies = 0;
  for (const { san } of moves.mainline()) {
    position.play(parseSan(position, san));
    plies++;
  }
  return plies;
}

function sum(items, count) {
  let total = 0;
  for (const item of items) {
    total += count(item);
  }
  return total;
}

/** The first contestant is ours. A quick one repeats its work, to be timed as long as the others. */
function compare(title, rounds, contestants) {
  const results = Object.entries(contestants).map(([name, run]) => ({ name, run, best: Infinity }));
  let expected;
  for (let round = 0; round < rounds; round++) {
    for (const result of results) {
      const before = process.cpuUsage();
      let repeats = 0;
      let seconds = 0;
      while (seconds < 0.3) {
        const count = result.run();
        assert.equal(count, (expected ??= count), `${result.name} counts differently`);
        const { user, system } = process.cpuUsage(before);
        seconds = (user + system) / 1e6;
        repeats++;
      }
      result.best = Math.min(result.best, seconds / repeats);
    }
  }
  console.log(`\n${title}: ${expected.toLocaleString('en')} moves`);
  for (const { name, best } of results) {
    const rate = `${(expected / best / 1e6).toFixed(3)} M/s`;
    const lead = name === 'damoku' ? '' : `damoku is ${(best / results[0].best).toFixed(1)}x`;
    console.log(`  ${name.padEnd(28)}${rate.padStart(12)}  ${lead}`);
  }
}

function isPlain(text) {
  try {
    return !text.includes('[FEN ') && readChessJs(text) > 0;
  } catch {
    return false;
  }
}

await load();
const [file, rounds = 5] = process.argv.slice(2);
// chess.js takes one game at a time, and is not charged for cutting them apart.
const texts = readFileSync(file, 'utf8')
  .split(/(?=^\[Event )/m)
  .slice(0, GAMES)
  .filter(isPlain);
const whole = texts.join('');

const fens = texts.slice(0, POSITIONS).map((text, index) => {
  const [game] = read(text);
  const line = game.mainLine();
  game.goTo(line[Math.floor(((index + 0.5) / POSITIONS) * (line.length - 1))]);
  return game.position;
});
const overAll = (start, count, depth) => () => sum(fens, (fen) => count(start(fen), depth));
const damoku = (position) => new Game('chess', { position });
const chessJs = (fen) => new ChessJs(fen);
const chessops = (fen) => Chessops.fromSetup(parseFen(fen).unwrap()).unwrap();

console.log(`Node ${process.version}, ${fens.length} positions, ${texts.length} games`);
compare('Walking 2 plies, playing every move', rounds, {
  damoku: overAll(damoku, walk, 2),
  'chess.js': overAll(chessJs, walkChessJs, 2),
});
compare('Walking 3 plies, playing every move', rounds, {
  damoku: overAll(damoku, walk, 3),
  chessops: overAll(chessops, walkChessops, 3),
  "chess.js's built-in perft": overAll(chessJs, (game, depth) => game.perft(depth), 3),
});
compare('Walking 3 plies, only counting the last', rounds, {
  damoku: overAll(damoku, walkAndCount, 3),
  "chessops's built-in perft": overAll(chessops, perft, 3),
});
compare('Reading PGN, replaying every move', rounds, {
  damoku: () => sum(read(whole), (game) => game.ply),
  'chess.js': () => sum(texts, readChessJs),
  chessops: () => sum(parsePgn(whole), replayChessops),
});
