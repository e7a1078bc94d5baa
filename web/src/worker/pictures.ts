// POST /diagram. It has a module of its own, since cairo is large and few visits need it.

import create from 'modules/pictures.mjs';

import { copyIn, type Load, type Module, needLanguage, startModule } from '../wasm/module';
import type { Reply } from './protocol';

interface Pictures extends Module {
  _diagram_answer: (query: number, body: number, length: number) => void;
  onReply: (id: number, status: number, type: string, name: string, body: Uint8Array) => void;
}

let code: WebAssembly.Module | undefined;

/**
 * Gives the API's reply, a refusal too. It rejects if a file cannot be loaded or the module traps.
 * Each call starts the module afresh, so it leaves neither damage nor used memory behind.
 */
export async function drawDiagram(
  load: Load,
  query: Record<string, string>,
  body: Uint8Array,
): Promise<Reply> {
  code ??= await WebAssembly.compile(await load('pictures.wasm'));
  const module = await startModule<Pictures>(create, code);
  await needLanguage(module, load, query.lang ?? '');
  return new Promise((resolve) => {
    module.onReply = (_, status, type, name, file) => resolve({ status, type, name, body: file });
    const parameters = copyIn(module, JSON.stringify(query));
    module._diagram_answer(parameters, copyIn(module, body), body.length);
  });
}
