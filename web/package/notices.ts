// The licences of what is compiled into a package.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A licence's file, by the name of what it covers. */
export type Licences = Record<string, string>;

/** What every module holds. `emscripten` is the compiler's folder. */
export const runtimeLicences = (emscripten: string): Licences => ({
  Emscripten: join(emscripten, 'LICENSE'),
  musl: join(emscripten, 'system/lib/libc/musl/COPYRIGHT'),
  "LLVM's compiler-rt": join(emscripten, 'system/lib/compiler-rt/LICENSE.TXT'),
});

export const noticesOf = (licences: Licences): string =>
  Object.entries(licences)
    .map(([name, path]) => `==== ${name} ====\n\n${readFileSync(path, 'utf8')}`)
    .join('\n\n');
