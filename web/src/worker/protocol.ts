// What the page and its worker say to each other. The page numbers its requests and sockets.

/** Where the library is: in the browser's storage, there with no room to grow, or nowhere. */
export type Keeping = 'stored' | 'full' | 'memory';

/** Why a call has no answer of the service's own. */
export type Mishap = 'full' | 'offline' | 'crash';

export interface Reply {
  status: number;
  type: string;
  /** Of a download, or empty. */
  name: string;
  body: Uint8Array;
}

export interface Call {
  id: number;
  /** As in HTTP, or "WebSocket". */
  method: string;
  path: string;
  query: Record<string, string>;
  body: Blob;
}

export type ToWorker =
  | ({ kind: 'call' } & Call)
  | { kind: 'say'; id: number; text: string }
  | { kind: 'end'; id: number }
  /** Null if it could not be had. */
  | { kind: 'file'; name: string; bytes: ArrayBuffer | null };

/** A reply ends a call, a socket too, whose last message it is. So does a mishap. */
export type ToPage =
  | ({ kind: 'reply'; id: number } & Reply)
  | { kind: 'mishap'; id: number; mishap: Mishap }
  | { kind: 'message'; id: number; text: string }
  | { kind: 'keeping'; keeping: Keeping }
  | { kind: 'need'; name: string };
