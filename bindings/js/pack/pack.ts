// pack BUILD OUT SOURCES EMSCRIPTEN
//
// Lays out the package in OUT. BUILD is the folder of the WebAssembly build, SOURCES that of its
// libraries, and EMSCRIPTEN that of the compiler. It runs in bindings/js.

import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';

import { type BuildOptions, buildSync } from 'esbuild';

import { noticesOf, runtimeLicences } from '../../../web/package/notices';
import { packFiles } from './files';

const [build = '', out = '', sources = '', emscripten = ''] = process.argv.slice(2);
const modules = join(build, 'bindings/js');

const source = (path: string) => fs.readFileSync(path, 'utf8');

function put(path: string, text: string): void {
  fs.mkdirSync(dirname(join(out, path)), { recursive: true });
  fs.writeFileSync(join(out, path), text);
}

/** The two entries share one chunk, so that a page has one module and one `Game`. */
function bundle(): void {
  const options: BuildOptions = {
    entryPoints: ['src/index.ts', 'src/board.ts'],
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: out,
    chunkNames: 'core',
    target: ['node18', 'chrome123', 'firefox121', 'safari17.5'],
    alias: { modules },
    external: ['./files/*'],
    minifySyntax: true,
    logLevel: 'warning',
  };
  const { outputFiles } = buildSync({ ...options, minify: true, write: false });
  const style = outputFiles.find(({ path }) => path.endsWith('board.css'))?.text ?? '';
  const STYLE = JSON.stringify(style.replaceAll(':root', ':host'));
  buildSync({ ...options, define: { STYLE }, loader: { '.css': 'empty' } });
}

/** Copies a file of declarations, and those that it imports. */
function copyTypes(from: string, name: string): void {
  if (!fs.existsSync(join(out, 'types', name))) {
    const text = source(join(from, name));
    put(join('types', name), text);
    for (const [, path = ''] of text.matchAll(/from '(\.[^']*)\.js'/g)) {
      copyTypes(from, join(dirname(name), `${path}.d.ts`));
    }
  }
}

function declare(): void {
  const all = join(modules, 'types');
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck'];
  execFileSync('node_modules/.bin/tsc', [...flags, '--rootDir', '../..', '--outDir', all], {
    stdio: 'inherit',
  });
  copyTypes(join(all, 'bindings/js/src'), 'index.d.ts');
  copyTypes(join(all, 'bindings/js/src'), 'board.d.ts');
}

const notices = () =>
  noticesOf({
    'Preact, in board.js': 'node_modules/preact/LICENSE',
    Jansson: join(sources, 'jansson/LICENSE'),
    ...runtimeLicences(emscripten),
  });

function manifest(): string {
  const version = /^project\(damoku VERSION (\S+)/m.exec(source('../../CMakeLists.txt'))?.[1];
  const fields = JSON.parse(source('pack/manifest.json')) as object;
  return `${JSON.stringify({ ...fields, version }, null, 2)}\n`;
}

fs.rmSync(out, { recursive: true, force: true });
fs.mkdirSync(join(out, 'files'), { recursive: true });
fs.writeFileSync(join(modules, 'files.js'), packFiles(build, join(out, 'files'), './files'));
bundle();
declare();
put('no-board.js', '// A server that renders pages has no elements to define.\nexport {};\n');
put('package.json', manifest());
put('README.md', source('../../docs/javascript.md'));
put('LICENSE', source('../../LICENSE'));
put('NOTICES.txt', notices());
