import { signal } from '@preact/signals';
import type { Engine, Exported, Operation, ProgressOf, RequestOf, ResultOf } from './engine';
import type { Added, ExportFormat, GameDocument, Growth, Imported, Operations } from './types';
import { fetchCode, startThread } from './wasm/browser';
import { EngineWorker } from './wasm/client';
import type { Setup } from './wasm/messages';
import { isSearch } from './wasm/operations';

const MOST_SEARCHES = 3;
const MOST_THREADS = 8;
/** A search's findings reach the stored book when it ends, so a long one goes in slices. */
const SLICE_SECONDS = { 'book/grow': 1.5, 'book/prove': 30 };

/** The engine as WebAssembly, with games and books in the browser's storage. */
export class LocalEngine implements Engine {
  readonly state = signal<'online'>('online');
  /** A book's work may be long, and must not hold up a move. */
  private readonly workers: Record<'desk' | 'book' | 'search', EngineWorker[]> = {
    desk: [],
    book: [],
    search: [],
  };

  private constructor(private readonly setup: Setup) {}

  static async start(): Promise<LocalEngine> {
    const sharesMemory = crossOriginIsolated;
    const threads = sharesMemory ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) : 1;
    return new LocalEngine({
      code: await fetchCode(sharesMemory),
      sharesMemory,
      threads,
      data: 'browser',
      page: true,
    });
  }

  async call<Op extends Operation>(
    operation: Op,
    request: RequestOf<Op>,
    abort?: AbortSignal,
    report?: (progress: ProgressOf<Op>) => void,
  ): Promise<ResultOf<Op>> {
    if (operation === 'book/grow' || operation === 'book/prove') {
      return (await this.inSlices(
        operation,
        request as { time?: number },
        abort,
        report,
      )) as ResultOf<Op>;
    }
    const result = await this.workerFor(operation).call({ operation, request }, abort, report);
    return (
      operation === 'games/list' ? { ...(result as object), folder: '' } : result
    ) as ResultOf<Op>;
  }

  import(file: ArrayBuffer | string, options: Record<string, string>): Promise<Imported> {
    return this.upload('import', file, options) as Promise<Imported>;
  }

  export(game: GameDocument, format: ExportFormat): Promise<Exported> {
    return this.download('export', { game, format });
  }

  addToBook(file: ArrayBuffer | string, options: Record<string, string>): Promise<Added> {
    return this.upload('book/add', file, options) as Promise<Added>;
  }

  exportGames(): Promise<Exported> {
    return this.download('games/export', {});
  }

  exportBook(request: Operations['book/export']['request']): Promise<Exported> {
    return this.download('book/export', request);
  }

  private workerFor(operation: string): EngineWorker {
    const isBookWork = operation.startsWith('book/') || operation === 'proof/answer';
    const kind = isSearch(operation) ? 'search' : isBookWork ? 'book' : 'desk';
    const workers = this.workers[kind].filter(({ isClosed }) => !isClosed);
    this.workers[kind] = workers;
    const [idlest] = workers.toSorted((a, b) => a.load - b.load);
    const isFull = workers.length >= (kind === 'search' ? MOST_SEARCHES : 1);
    if (idlest && (idlest.load === 0 || isFull)) return idlest;
    const worker = new EngineWorker(
      startThread(),
      kind === 'search' ? this.setup : { ...this.setup, threads: 1 },
    );
    workers.push(worker);
    return worker;
  }

  private async inSlices(
    operation: keyof typeof SLICE_SECONDS,
    { time = 60, ...request }: { time?: number },
    abort?: AbortSignal,
    report?: (progress: never) => void,
  ): Promise<unknown> {
    type Slice = Partial<Growth> & { seconds: number; result?: string };
    let before: Slice = { seconds: 0, searches: 0 };
    const total = (slice: Slice): Slice => ({
      ...slice,
      seconds: before.seconds + slice.seconds,
      searches: (before.searches ?? 0) + (slice.searches ?? 0),
    });
    for (;;) {
      const given = Math.min(SLICE_SECONDS[operation], time - before.seconds);
      const call = { operation, request: { ...request, time: given } };
      const slice = (await this.workerFor(operation).call(call, abort, (soFar) =>
        report?.(total(soFar) as never),
      )) as Slice;
      before = total(slice);
      const hasEndedEarly = slice.seconds < given / 2 || (slice.result ?? 'unknown') !== 'unknown';
      if (hasEndedEarly || before.seconds >= time - 0.01) return before;
      report?.(before as never);
    }
  }

  private upload(
    operation: string,
    content: ArrayBuffer | string,
    { game, skip, ...named }: Record<string, string>,
  ): Promise<unknown> {
    const request = {
      ...named,
      game: game ? Number(game) : undefined,
      skip: skip ? Number(skip) : undefined,
    };
    const file =
      typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);
    return this.workerFor(operation).call({ operation, request, file });
  }

  private async download(operation: string, request: object): Promise<Exported> {
    const answer = await this.workerFor(operation).call({ operation, request });
    const { text, bytes, losses } = answer as Operations['export']['result'];
    return {
      file: new Blob([text ?? new Uint8Array(bytes ?? [])]),
      losses: losses.join('; ') || null,
    };
  }
}
