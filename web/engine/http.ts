import { signal } from '@preact/signals';
import type { Engine, Exported, Operation, ProgressOf, RequestOf, ResultOf } from './engine';
import { pause } from './pause';
import { Refusal } from './refusal';
import type { Added, ExportFormat, GameDocument, Imported, Operations } from './types';

const BUSY = 429;
const KINDS: Record<number, Refusal['kind']> = { 404: 'not-found', 409: 'conflict' };
const RETRY_MS = 700;

/** As docs/http-api.md has them. */
function routeOf(
  operation: Operation,
  request: { name?: string; skip?: number },
): [method: string, path: string] {
  const game = `games/${encodeURIComponent(request.name ?? '')}`;
  const routes: Partial<Record<Operation, [string, string]>> = {
    info: ['GET', 'info'],
    'puzzles/starter': ['GET', 'puzzles'],
    'games/list': ['GET', `games?skip=${request.skip ?? 0}`],
    'games/load': ['GET', game],
    'games/save': ['PUT', game],
    'games/delete': ['DELETE', game],
  };
  return routes[operation] ?? ['POST', operation];
}

/** Calls `onProgress` for each report of a stream, and gives its result. */
async function readStream<Progress, Result>(
  response: Response,
  onProgress: (progress: Progress) => void,
): Promise<Result> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  let result: Result | undefined;
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) {
      const event: { progress?: Progress; result?: Result; error?: string } = JSON.parse(line);
      if (event.error !== undefined) throw new Refusal('other', event.error);
      if (event.progress !== undefined) onProgress(event.progress);
      result = event.result;
    }
  }
  if (result === undefined) throw new TypeError('the stream was cut short');
  return result;
}

/** Every request is safe to repeat, so each waits out a server that is busy or gone. */
export class HttpEngine implements Engine {
  readonly state = signal<'online' | 'busy' | 'offline'>('online');
  private turnedAway = 0;

  call<Op extends Operation>(
    operation: Op,
    request: RequestOf<Op>,
    abort?: AbortSignal,
    report?: (progress: ProgressOf<Op>) => void,
  ): Promise<ResultOf<Op>> {
    const [method, path] = routeOf(operation, request as object);
    const body = method === 'POST' || method === 'PUT' ? JSON.stringify(request) : undefined;
    return this.request(path, { method, body, signal: abort }, (reply) =>
      reply.headers.get('Content-Type') === 'application/x-ndjson'
        ? readStream<ProgressOf<Op>, ResultOf<Op>>(
            reply,
            (progress) => abort?.aborted || report?.(progress),
          )
        : reply.json(),
    );
  }

  import(body: ArrayBuffer | string, options: Record<string, string>): Promise<Imported> {
    const path = `import?${new URLSearchParams(options)}`;
    return this.request(path, { method: 'POST', body }, (reply) => reply.json());
  }

  export(game: GameDocument, format: ExportFormat): Promise<Exported> {
    return this.download('export', { game, format });
  }

  addToBook(body: ArrayBuffer | string, options: Record<string, string>): Promise<Added> {
    const path = `book/add?${new URLSearchParams(options)}`;
    return this.request(path, { method: 'POST', body }, (reply) => reply.json());
  }

  exportBook(request: Operations['book/export']['request']): Promise<Exported> {
    return this.download('book/export', request);
  }

  exportGames(): Promise<Exported> {
    return this.download('games/export', {});
  }

  private download(path: string, request: object): Promise<Exported> {
    return this.request(path, { method: 'POST', body: JSON.stringify(request) }, async (reply) => ({
      file: await reply.blob(),
      losses: reply.headers.get('Fivefold-Losses'),
    }));
  }

  private async request<Answer>(
    path: string,
    init: RequestInit,
    read: (response: Response) => Promise<Answer>,
  ): Promise<Answer> {
    for (;;) {
      try {
        const response = await fetch(`api/${path}`, init);
        const isBusy = response.status === BUSY || this.turnedAway > 0;
        this.state.value = isBusy ? 'busy' : 'online';
        if (response.ok) {
          const answer = await read(response);
          init.signal?.throwIfAborted();
          return answer;
        }
        const { error }: { error: string } = await response.json();
        if (response.status !== BUSY) throw new Refusal(KINDS[response.status] ?? 'other', error);
      } catch (error) {
        // That is how fetch reports a network failure.
        if (!(error instanceof TypeError) || init.signal?.aborted) throw error;
        this.state.value = 'offline';
      }
      // So that the answers to other requests do not hide this one's wait.
      const waits = Number(this.state.value === 'busy');
      this.turnedAway += waits;
      await pause(RETRY_MS, init.signal ?? undefined).finally(() => {
        this.turnedAway -= waits;
      });
    }
  }
}
