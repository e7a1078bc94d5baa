// The app's diagrams with no server, against those of the native program.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

/** Of 255. Two letters that look alike, such as c and e, are further apart than this. */
const MOST_DIFFERENCE = 8;

const build = process.env.DAMOKU_BUILD;
const inSource = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'damoku-pictures-'));
const run = (program, ...rest) => execFileSync(program, rest, { encoding: 'utf8' });

function save(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Each call gives a `drawDiagram` that has loaded nothing yet. */
let bundles = 0;
async function importDrawDiagram() {
  const outfile = join(scratch, `pictures${bundles++}.mjs`);
  createRequire(`${build}/web/`)('esbuild').buildSync({
    entryPoints: [inSource('web/src/worker/pictures.ts')],
    alias: { modules: `${build}/app/wasm` },
    bundle: true,
    format: 'esm',
    outfile,
  });
  return (await import(pathToFileURL(outfile))).drawDiagram;
}

async function load(file) {
  const folder = file.endsWith('.wasm') ? 'app/wasm' : 'languages';
  return new Uint8Array(readFileSync(join(build, folder, file))).buffer;
}

/** The native program sees only the fonts that the module's were cut from. */
const fonts = `<fontconfig>
  <dir>/usr/share/fonts/truetype/liberation2</dir> <dir>/usr/share/fonts/truetype/liberation</dir>
  <dir>/usr/share/fonts/truetype/wqy</dir> <cachedir>${scratch}</cachedir>
  <include>/etc/fonts/conf.d/90-synthetic.conf</include>
</fontconfig>`;
const server = spawn(process.env.DAMOKU_NATIVE, ['web', '--port', '0', '--no-open'], {
  env: { ...process.env, DAMOKU_HOME: scratch, FONTCONFIG_FILE: save('fonts.conf', fonts) },
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => rmSync(scratch, { recursive: true }));
after(() => server.kill('SIGKILL'));
const [greeting] = await once(createInterface(server.stdout), 'line');
const { origin } = new URL(/http:\S+/.exec(greeting)[0]);
const drawDiagram = await importDrawDiagram();

const encode = (request) =>
  Buffer.from(typeof request === 'string' ? request : JSON.stringify(request));

/** Gives the module's file and the native one, once their status, type and name agree. */
async function drawBoth(request, lang, status = 200) {
  const ours = await drawDiagram(load, { lang }, encode(request));
  const native = await fetch(`${origin}/api/v1/diagram?lang=${lang}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Connection: 'close' },
    body: encode(request),
  });
  const files = [Buffer.from(ours.body), Buffer.from(await native.arrayBuffer())];
  assert.deepEqual([ours.status, native.status], [status, status], String(files[0]).slice(0, 200));
  assert.ok(native.headers.get('Content-Type').startsWith(ours.type));
  assert.equal(ours.name, /"(.*)"/.exec(native.headers.get('Content-Disposition'))?.[1] ?? '');
  return files;
}

function assertAlike(paths) {
  const script = inSource('tests/wasm/picture_difference.py');
  const difference = Number(run('/usr/bin/python3', script, ...paths));
  assert.ok(difference <= MOST_DIFFERENCE, `they differ by ${difference}`);
}

const saveBoth = (files, format) => files.map((file, i) => save(`${i}.${format}`, file));

const comparisons = {
  svg: ([ours, native]) => assert.equal(String(ours), String(native)),
  png: (files) => assertAlike(saveBoth(files, 'png')),
  gif: (files) => assertAlike(saveBoth(files, 'gif')),
  pdf(files) {
    const paths = saveBoth(files, 'pdf');
    assert.equal(...paths.map((path) => run('pdftotext', path, '-')));
    paths.forEach((path) => run('pdftoppm', '-png', '-singlefile', '-r', '96', path, path));
    assertAlike(paths.map((path) => `${path}.png`));
  },
};

const mate = { game: 'chess', moves: ['f3', 'e5', 'g4', 'Qh4#'] };
const languages = readdirSync(inSource('po')).map((file) => file.replace('.po', ''));
const diagrams = [
  ...['en', ...languages].map((lang) => [mate, lang]),
  [{ game: 'international', moves: ['32-28', '19-23', '28x19'], flipped: true }, 'pt'],
  [{ game: 'renju', moves: ['h8', 'h9', 'j10'], caption: '黑方 Núñez – Таль' }, 'zh'],
  [{ game: 'tictactoe', moves: ['b2', 'a1'] }, 'de'],
  [{ game: 'minesweeper' }, 'zh'],
];

for (const [line, lang] of diagrams) {
  for (const [format, compare] of Object.entries(comparisons)) {
    test(`${line.game} in ${lang} as ${format}`, async () => {
      compare(await drawBoth({ ...line, format }, lang));
    });
  }
}

const drawCaption = (caption) =>
  drawDiagram(load, {}, encode({ game: 'tictactoe', format: 'png', caption }));

test('the fonts have every character of every translation', async () => {
  const text = languages.map((code) => readFileSync(inSource(`po/${code}.po`), 'utf8')).join('');
  const hanzi = [...new Set(text.match(/\p{Script=Han}/gu))];
  while (hanzi.length > 0) {
    const caption = hanzi.splice(0, 50).join('');
    assert.equal((await drawCaption(caption)).status, 200, caption);
  }
  // Any other that is missing comes out as a box, as this Armenian letter does.
  const box = Buffer.from((await drawCaption('Ա')).body);
  for (const letter of new Set(text.match(/[^\p{ASCII}\p{Script=Han}\s]/gu))) {
    assert.ok(!box.equals((await drawCaption(letter)).body), letter);
  }
});

test('refusals are those of the server, in the language asked for', async () => {
  const refusals = [
    ['{', 400],
    [{ game: 'chess', format: 'bmp' }, 400],
    [{ game: 'chess', moves: ['e5'] }, 422],
    [JSON.stringify(mate).padEnd(2 ** 20 + 1), 413],
  ];
  for (const [request, status] of refusals) {
    comparisons.svg(await drawBoth(request, 'de', status));
  }
});

test('a Chinese character that the fonts lack is refused, and not drawn as a box', async () => {
  const { status, body } = await drawCaption('鑫');
  assert.equal(status, 400);
  assert.match(JSON.parse(Buffer.from(body)).error.message, /鑫.*SVG/);
});

test('a file that fails to load is asked for again', async () => {
  const draw = await importDrawDiagram();
  const failures = [() => Promise.reject(new Error('offline')), async () => new ArrayBuffer(3)];
  for (const ending of ['.wasm', '.words']) {
    for (const fail of failures) {
      const faulty = (file) => (file.endsWith(ending) ? fail() : load(file));
      await assert.rejects(draw(faulty, { lang: 'es' }, encode(mate)));
    }
  }
  const { body } = await draw(load, { lang: 'es' }, encode(mate));
  assert.deepEqual(Buffer.from(body), (await drawBoth(mate, 'es'))[1]);
});

test('the module is under 900 kB when packed', async () => {
  assert.ok(gzipSync(await load('pictures.wasm')).length < 900e3);
});
