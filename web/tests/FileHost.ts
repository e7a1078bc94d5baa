import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const PATH = '/our/club/games/';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** The plainest of hosts: it serves a folder under a path, and knows a few types. */
export class FileHost {
  /** The names that were sent, with their bytes. */
  readonly sent = new Map<string, number>();
  /** It cuts the connection of a request for such a name. */
  cuts: RegExp | null = null;

  private readonly server = createServer((request, response) => {
    const name =
      request.url?.replace(PATH, '').replace(/\?.*/, '').replace(/^$/, 'index.html') ?? '';
    if (this.cuts?.test(name)) {
      request.socket.destroy();
      return;
    }
    readFile(join(this.folder, name)).then(
      (bytes) => {
        this.sent.set(name, bytes.length);
        response.setHeader('Content-Type', TYPES[extname(name)] ?? 'application/octet-stream');
        response.end(bytes);
      },
      () => response.writeHead(404).end(),
    );
  });

  constructor(public folder: string) {}

  /** Gives the address of the folder. */
  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
