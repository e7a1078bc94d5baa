import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { examples } from './examples';
import { PROJECT, test, TOOLS } from './support';

function run(program: string, ...words: string[]): string {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: PROJECT, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

function put(name: string, text: string): string {
  writeFileSync(join(PROJECT, name), text);
  return name;
}

put('club.pgn', '[White "Ada"]\n[Result "1-0"]\n\n1. e4 e5 1-0\n');
const scripts = examples('js').map((code, index) => ({ code, file: put(`${index}.js`, code) }));
assert.ok(scripts.length > 0);

for (const { code, file } of scripts) {
  test(`example ${file} prints what its comments say`, () => {
    const promised = Array.from(code.matchAll(/console\.log\(.*; \/\/ (.*)/g), ([, line]) => line);
    assert.deepEqual(run(process.execPath, file).match(/.+/g) ?? [], promised);
  });
}

test('the examples and the types pass strict TypeScript', () => {
  const typed = `import "damoku/board";
    import { type Damoku, load } from "damoku";
    const { Game }: Damoku = await load();
    // @ts-expect-error: no such notation
    new Game("chess").legalMoves("short");
    const board = document.createElement("damoku-board");
    board.addEventListener("move", ({ detail }) => detail.notation.length);
    // @ts-expect-error: an ending has no move
    board.addEventListener("end", ({ detail }) => detail.move);`;
  const flags = '--noEmit --strict --allowJs --checkJs --module nodenext --target es2022';
  const node = ['--typeRoots', join(TOOLS, '@types'), '--types', 'node'];
  const files = [put('typed.ts', typed), ...scripts.map(({ file }) => file)];
  run(join(TOOLS, '.bin/tsc'), ...flags.split(' '), ...node, ...files);
});

test('a server may import the board', () => {
  run(process.execPath, put('server.js', 'import "damoku/board";'));
});
