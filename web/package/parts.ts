// What the site and the single page are both made of.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { buildSync } from 'esbuild';

/** The build runs this in web/. */
export const source = (path: string): string => readFileSync(path, 'utf8');

const BROWSERS = ['chrome123', 'firefox121', 'safari17.5'];

/** Gives the script and the style of a program. Each constant is defined as its JSON. */
export function bundle(
  entry: string,
  build: string,
  constants: Record<string, unknown> = {},
): { script: string; style: string } {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    loader: { '.svg': 'dataurl' },
    target: BROWSERS,
    define: Object.fromEntries(define) as Record<string, string>,
    alias: { modules: join(build, 'app/wasm') },
    nodePaths: [join(build, 'web/node_modules')],
    outdir: build,
    write: false,
  });
  const text = (ending: string) =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { script: text('.js'), style: text('.css') };
}

export function bundleApp(entry: string, build: string, constants: Record<string, unknown> = {}) {
  return bundle(entry, build, {
    ...constants,
    WORKER_SCRIPT: bundle('src/worker/main.ts', build).script,
  });
}

/** The files that the worker may ask for, by name. */
export function packedFiles(build: string): Map<string, Buffer> {
  const places = [
    [join(build, 'app/wasm'), '.wasm'],
    [join(build, 'languages'), '.words'],
    ['../weights', '.nn'],
  ] as const;
  return new Map(
    places.flatMap(([folder, ending]) =>
      readdirSync(folder)
        .filter((name) => name.endsWith(ending))
        .map((name) => [name, gzipSync(readFileSync(join(folder, name)), { level: 9 })] as const),
    ),
  );
}

interface Frame {
  /** Where scripts and styles may come from, as a content security policy says it. */
  scripts: string;
  styles: string;
  version?: string;
  head: string;
  body?: string;
}

export function pageOf({ scripts, styles, version = '', head, body = '' }: Frame): string {
  const policy = [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `style-src ${styles}`,
    "worker-src 'self' blob:",
    "connect-src 'self' data:",
    "img-src 'self' data: blob:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const parts: Record<string, string> = { policy: policy.join('; '), version, head, body };
  return source('package/index.html').replace(/\{(\w+)\}/g, (_, name: string) => parts[name] ?? '');
}
