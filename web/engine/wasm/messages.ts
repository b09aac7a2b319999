// What an engine's worker and its owner say to each other.

export type Cause = 'not-found' | 'conflict' | 'other';

export interface Setup {
  code: WebAssembly.Module;
  /** Whether the code is the build with threads. */
  sharesMemory: boolean;
  threads: number;
  /** In a browser, games and books are kept in its storage. Under Node, it is their folder. */
  data?: string;
  /** Under Node, a book's file. */
  book?: string;
  /** Takes the defaults of `fivefold serve`. */
  page?: boolean;
}

export interface Call {
  operation: string;
  request: object;
  /** In place of the request's "text" or "proof". */
  file?: Uint8Array;
  /** Where no memory is shared: an object URL, which is revoked to stop the call. */
  lifeline?: string;
}

export type Answer = { result: unknown } | { error: string; cause: Cause };

export type Order = { setup: Setup } | { call: Call };

/** A setup is answered with the stop flag, if one can be shared. */
export type Reply = { progress: unknown } | Answer;

export interface Port<Out, In> {
  send(message: Out): void;
  listen(take: (message: In) => void): void;
}
