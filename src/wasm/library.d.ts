// What Emscripten gives the JavaScript of this folder.

type Decode = (bytes: Uint8Array) => [text: string, used: number];

declare function addToLibrary(entries: object): void;
declare function UTF8ToString(address: number): string;
declare const HEAPU8: Uint8Array;
declare const HEAPU32: Uint32Array;

// It makes these of the entries $decoders and $makeDecoder.
declare const decoders: { name: string; decode: Decode }[];
declare function makeDecoder(name: string): Decode;
