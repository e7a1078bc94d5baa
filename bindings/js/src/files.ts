// The WebAssembly, the weights and the translations are each a module that is imported when it is
// needed. That works alike in Node, in a page and through any bundler, as no URL does.

import files from 'modules/files.js';

import { DamokuError } from './errors.js';
import { nextTurn } from './turns.js';

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) {
    bytes[i] = binary.charCodeAt(i);
  }
  return bytes;
}

async function unpack(pieces: string[]): Promise<ArrayBuffer> {
  const remaining = pieces.values();
  const packed = new ReadableStream<BufferSource>({
    async pull(stream) {
      await nextTurn();
      const { value } = remaining.next();
      if (value === undefined) {
        stream.close();
      } else {
        stream.enqueue(fromBase64(value));
      }
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts = [];
  for (let part; !(part = await reader.read()).done;) {
    parts.push(part.value);
  }
  return new Blob(parts).arrayBuffer();
}

type File = { default: string[] };

const failed = new Set<string>();

/** Chromium never asks again for an address that has failed, but its error names that address. */
async function importFile(name: string): Promise<File | undefined> {
  try {
    return await files[name]?.();
  } catch (error) {
    const address = /module: (https?:[^\s?]+)$/.exec(String(error))?.[1];
    if (address === undefined || !failed.has(name)) {
      failed.add(name);
      throw error;
    }
    const fresh = `${address}?again=${Date.now()}`;
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ fresh)) as File;
  }
}

export async function loadFile(name: string): Promise<ArrayBuffer> {
  try {
    return await unpack((await importFile(name))?.default ?? []);
  } catch (cause) {
    throw new DamokuError('system', `Damoku could not load its file ${name}`, { cause });
  }
}
