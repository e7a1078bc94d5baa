import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

/** A plain host on this machine: a folder of scripts for any origin, and one page. */
export class Site {
  page = '';
  policy: string | undefined;
  address = '';
  readonly asked: string[] = [];

  readonly #server = createServer(({ url = '/' }, response) => {
    this.asked.push(url);
    if (url === '/') {
      const policy = this.policy === undefined ? {} : { 'Content-Security-Policy': this.policy };
      response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...policy });
      response.end(`<!doctype html><html lang="en"><title>Test</title>
        <meta name="viewport" content="width=device-width"><main><h1>Test</h1>${this.page}</main>`);
      return;
    }
    const headers = { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' };
    readFile(join(this.folder, new URL(url, this.address).pathname)).then(
      (file) => response.writeHead(200, headers).end(file),
      () => response.writeHead(404).end(),
    );
  });

  constructor(private readonly folder: string) {}

  async start(): Promise<this> {
    await new Promise<void>((resolve) => this.#server.listen(0, '127.0.0.1', resolve));
    this.#server.unref();
    this.address = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }
}
