import type { Operations } from '../engine/types';
import { EngineWorker, type Thread } from '../engine/wasm/client';
import { KINDS } from '../engine/wasm/operations';

export interface EngineOptions {
  /** For one search: 1 by default. A browser gives more only to a cross-origin isolated page. */
  threads?: number;
  /** Under Node, a folder for saved games and books. In a browser, any text turns its storage on. */
  data?: string;
  /** Under Node, a book's file. */
  book?: string;
}

export type Operation = keyof Operations;

/** A record's `text` or a `proof` may be the bytes of its file. */
export type Request<Op extends Operation> = {
  [Key in keyof Operations[Op]['request']]: Key extends 'text' | 'proof'
    ? string | Uint8Array
    : Operations[Op]['request'][Key];
};
export type Result<Op extends Operation> = Operations[Op]['result'];

export interface CallOptions<Op extends Operation> {
  /** Stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (
    progress: Operations[Op] extends { progress: infer Progress } ? Progress : never,
  ) => void;
}

type MethodName<Name> = Name extends `${infer Head}${'/'}${infer Tail}`
  ? `${Head}${Capitalize<MethodName<Tail>>}`
  : Name extends `${infer Head}-${infer Tail}`
    ? `${Head}${Capitalize<Tail>}`
    : Name & string;

type Arguments<Op extends Operation> =
  object extends Request<Op>
    ? [request?: Request<Op>, options?: CallOptions<Op>]
    : [request: Request<Op>, options?: CallOptions<Op>];

/** Each operation of the API is a method: "book/add-saved" is `bookAddSaved`. Calls take turns. */
export type Engine = {
  [Op in Operation as MethodName<Op>]: (...given: Arguments<Op>) => Promise<Result<Op>>;
} & {
  /** Frees its memory. An idle engine does not keep Node running. */
  close(): void;
};

export interface Platform {
  canShareMemory: boolean;
  loadCode(sharesMemory: boolean): Promise<WebAssembly.Module>;
  startThread(): Thread;
}

function methodFor(worker: EngineWorker, operation: string) {
  return (
    given: Record<string, unknown> = {},
    { signal, onProgress }: CallOptions<never> = {},
  ): Promise<unknown> => {
    const key = ['text', 'proof'].find((name) => given[name] instanceof Uint8Array);
    const request = key ? { ...given, [key]: undefined } : given;
    return worker.call(
      { operation, request, file: key ? (given[key] as Uint8Array) : undefined },
      signal,
      onProgress,
    );
  };
}

export async function createEngine(
  platform: Platform,
  { threads = 1, data, book }: EngineOptions = {},
): Promise<Engine> {
  if (!Number.isInteger(threads) || threads < 1 || threads > 256)
    throw new RangeError("'threads' must be from 1 to 256");
  const sharesMemory = threads > 1 && platform.canShareMemory;
  const setup = {
    code: await platform.loadCode(sharesMemory),
    sharesMemory,
    threads: sharesMemory ? threads : 1,
    data,
    book,
  };
  const worker = new EngineWorker(platform.startThread(), setup);
  await worker.ready;
  const methods = Object.keys(KINDS).map((operation) => [
    operation.replace(/[/-](.)/g, (_, letter: string) => letter.toUpperCase()),
    methodFor(worker, operation),
  ]);
  return { ...Object.fromEntries(methods), close: () => worker.close() };
}
