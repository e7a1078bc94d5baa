// Turns the files that the module may need into modules: see ../src/files.ts.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Each is decoded in one go, which must be short. A multiple of 3 needs no padding. */
const PIECE = 3 << 14;

function moduleOf(path: string): string {
  const packed = gzipSync(readFileSync(path), { level: 9 });
  const pieces = [];
  for (let at = 0; at < packed.length; at += PIECE) {
    pieces.push(packed.toString('base64', at, at + PIECE));
  }
  return `export default ${JSON.stringify(pieces)};\n`;
}

/** Writes them to `out`, and gives the source of a module that imports each from `from`. */
export function packFiles(build: string, out: string, from: string): string {
  const places = [
    [join(build, 'bindings/js'), '.wasm'],
    [join(build, 'languages'), '.words'],
    ['../../weights', '.nn'],
  ] as const;
  const entries = places.flatMap(([folder, ending]) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => {
        const file = `${name.replace('.', '-')}.js`;
        writeFileSync(join(out, file), moduleOf(join(folder, name)));
        return `'${name}': () => import('${from}/${file}')`;
      }),
  );
  return `export default { ${entries.join(', ')} };\n`;
}
