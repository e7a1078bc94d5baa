// Starts a module, in Node or in a browser.

/** `imports` replace some of the functions that Emscripten gives the module. */
export async function start(starter, code, readWeights, hooks = {}, imports = {}) {
  const compiled = await WebAssembly.compile(code);
  const module = await starter({
    ...hooks,
    instantiateWasm(given, onReady) {
      const env = { ...given.env, ...imports };
      WebAssembly.instantiate(compiled, { ...given, env }).then(onReady);
      return {};
    },
    onMissingWeights: (index, file) => supplyWeights(module, index, readWeights(file)),
  });
  return module;
}

export function supplyWeights(module, index, bytes) {
  const address = module._weights_supply(index, bytes.length);
  module.HEAPU8.set(bytes, address);
}

/** Gives the address of a copy of text or bytes, with a NUL after it. */
export function copyIn(module, content) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const address = module._malloc(bytes.length + 1);
  module.HEAPU8.set([...bytes, 0], address);
  return address;
}

export function textAt({ HEAPU8: bytes }, address) {
  const end = bytes.indexOf(0, address);
  return address === 0 ? null : new TextDecoder().decode(bytes.subarray(address, end));
}

/** Starts work of module/trials.c. Each call of the result runs a slice, and gives null or its text. */
export function startTrial(module, name, subject = '') {
  const trial = module._trial_start(copyIn(module, name), copyIn(module, subject));
  return (sliceMs) => textAt(module, module._trial_resume(trial, sliceMs));
}

export function finish(resume, sliceMs) {
  for (let pauses = 0; ; pauses++) {
    const text = resume(sliceMs);
    if (text !== null) {
      return { text, pauses };
    }
  }
}
