// This tab's copy of the library, in Emscripten's file system, and what the service writes to it.

import { BLOCK_BYTES, type Changes } from './Storage';

interface Stream {
  path: string;
  position: number;
}

type Transfer = (
  stream: Stream,
  bytes: Uint8Array,
  offset: number,
  length: number,
  position?: number,
) => number;

export interface FileSystem {
  ErrnoError: new (code: number) => Error;
  mkdir: (path: string) => void;
  readdir: (path: string) => string[];
  stat: (path: string) => { size: number; mode: number };
  isFile: (mode: number) => boolean;
  readFile: (path: string) => Uint8Array;
  unlink: (path: string) => void;
  truncate: (path: string, size: number) => void;
  open: (path: string, flags: string) => Stream;
  close: (stream: Stream) => void;
  read: Transfer;
  write: Transfer;
}

const FOLDER = '/damoku';
export const LIBRARY = `${FOLDER}/library.sqlite`;
const JOURNAL = `${LIBRARY}-moves/`;
const ENOSPC = 51;

export class LibraryFile {
  /** While this is set the service meets a full disk, and knows what to do about that. */
  isFull = false;
  private readonly written = new Set<number>();
  private readonly write: Transfer;

  constructor(private readonly files: FileSystem) {
    files.mkdir(FOLDER);
    files.close(files.open(LIBRARY, 'a'));
    this.write = files.write;
    files.write = (stream, bytes, offset, length, position) => {
      // The journal is not stored, so no save may count on it.
      if (this.isFull ? stream.path.startsWith(FOLDER) : stream.path.startsWith(JOURNAL)) {
        throw new files.ErrnoError(ENOSPC);
      }
      if (stream.path === LIBRARY) {
        this.noteWritten(position ?? stream.position, length);
      }
      return this.write(stream, bytes, offset, length, position);
    };
  }

  apply({ size, blocks }: Changes): void {
    this.files.truncate(LIBRARY, size);
    const stream = this.files.open(LIBRARY, 'r+');
    for (const { index, bytes } of blocks) {
      const start = index * BLOCK_BYTES;
      this.write(stream, bytes, 0, Math.min(bytes.length, size - start), start);
    }
    this.files.close(stream);
  }

  bytes(): Uint8Array {
    return this.files.readFile(LIBRARY);
  }

  /** Null if nothing has been written since the last call. */
  takeChanges(): Changes | null {
    if (this.written.size === 0) {
      return null;
    }
    const { size } = this.files.stat(LIBRARY);
    const stream = this.files.open(LIBRARY, 'r');
    const blocks = [...this.written]
      .filter((index) => index * BLOCK_BYTES < size)
      .map((index) => {
        const bytes = new Uint8Array(BLOCK_BYTES);
        this.files.read(stream, bytes, 0, BLOCK_BYTES, index * BLOCK_BYTES);
        return { index, bytes };
      });
    this.files.close(stream);
    this.written.clear();
    this.removeOtherFiles();
    return { size, blocks };
  }

  private noteWritten(start: number, length: number): void {
    const end = start + length;
    for (let index = Math.floor(start / BLOCK_BYTES); index * BLOCK_BYTES < end; index++) {
      this.written.add(index);
    }
  }

  /** A restore leaves the former library, which nobody could reach here. The page downloads it. */
  private removeOtherFiles(): void {
    for (const path of this.files.readdir(FOLDER).map((name) => `${FOLDER}/${name}`)) {
      if (path !== LIBRARY && this.files.isFile(this.files.stat(path).mode)) {
        this.files.unlink(path);
      }
    }
  }
}
