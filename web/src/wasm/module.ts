// Starts a module that `damoku_module` has built, and brings it the files that it lacks.

/** Gives a file by its name, such as "chess.nn". */
export type Load = (file: string) => Promise<ArrayBuffer>;

/** The function that Emscripten writes beside a module. */
export type Starter = (hooks: object) => Promise<unknown>;

/** What every module has. A number may be an address in `HEAPU8`, which is new after any call. */
export interface Module {
  HEAPU8: Uint8Array;
  _malloc: (size: number) => number;
  _free: (address: number) => void;
  _weights_supply: (index: number, size: number) => number;
  _language_missing: (codes: number) => number;
  _language_supply: (code: number, bytes: number, size: number) => number;
  UTF8ToString: (address: number) => string;
}

export interface Hooks {
  /** A search waits for this file, and says so again each time that it is resumed. */
  onMissingWeights?: (index: number, file: string) => void;
}

/** The hooks become the module's properties, where its C finds them. */
export function startModule<M extends Module>(
  starter: Starter,
  code: ArrayBuffer | WebAssembly.Module,
  hooks: Hooks & Record<string, unknown> = {},
): Promise<M> {
  return new Promise((resolve, reject) => {
    function instantiateWasm(imports: WebAssembly.Imports, onReady: (made: object) => void) {
      Promise.resolve(code instanceof WebAssembly.Module ? code : WebAssembly.compile(code))
        .then((compiled) => WebAssembly.instantiate(compiled, imports))
        .then(onReady, reject);
      return {};
    }
    starter({ ...hooks, instantiateWasm }).then((module) => resolve(module as M), reject);
  });
}

function fill(module: Module, address: number, bytes: Uint8Array): number {
  if (address === 0) {
    throw new RangeError('out of memory');
  }
  module.HEAPU8.set(bytes, address);
  return address;
}

/** Gives the address of a copy, which has a NUL after it and must be freed. */
export function copyIn(module: Module, content: Uint8Array | string): number {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const address = fill(module, module._malloc(bytes.length + 1), bytes);
  module.HEAPU8[address + bytes.length] = 0;
  return address;
}

export function supplyWeights(module: Module, index: number, bytes: ArrayBuffer): void {
  fill(module, module._weights_supply(index, bytes.byteLength), new Uint8Array(bytes));
}

/**
 * Loads the first language that Damoku speaks among codes such as "fr,de-AT", unless the module has
 * it. Until then, that language's texts are English.
 */
export async function needLanguage(module: Module, load: Load, codes: string): Promise<void> {
  const address = copyIn(module, codes);
  const code = module._language_missing(address);
  module._free(address);
  if (code !== 0) {
    const file = `${module.UTF8ToString(code)}.words`;
    const bytes = new Uint8Array(await load(file));
    if (!module._language_supply(code, copyIn(module, bytes), bytes.length)) {
      throw new Error(`${file} could not be read`);
    }
  }
}
