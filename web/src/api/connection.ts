import { signal } from '@preact/signals';

const BUSY = 429;
const RETRY_MS = 700;

/** The server's refusal, in its own words. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Rejects as soon as the signal aborts. */
export function pause(milliseconds: number, abort?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    abort?.throwIfAborted();
    setTimeout(resolve, milliseconds);
    abort?.addEventListener('abort', () => reject(abort.reason), { once: true });
  });
}

/** Calls `onProgress` for each report of a stream, and gives its result. */
export async function readStream<Progress, Result>(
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
      if (event.error !== undefined) throw new ApiError(response.status, event.error);
      if (event.progress !== undefined) onProgress(event.progress);
      result = event.result;
    }
  }
  if (result === undefined) throw new TypeError('the stream was cut short');
  return result;
}

/** Every request is safe to repeat, so each waits out a server that is busy or gone. */
export class Connection {
  readonly state = signal<'online' | 'busy' | 'offline'>('online');

  async request<Answer>(
    path: string,
    init: RequestInit,
    read: (response: Response) => Promise<Answer>,
  ): Promise<Answer> {
    for (;;) {
      try {
        const response = await fetch(`api/${path}`, init);
        this.state.value = response.status === BUSY ? 'busy' : 'online';
        if (response.ok) {
          const answer = await read(response);
          init.signal?.throwIfAborted();
          return answer;
        }
        const { error }: { error: string } = await response.json();
        if (response.status !== BUSY) throw new ApiError(response.status, error);
      } catch (error) {
        // That is how fetch reports a network failure.
        if (!(error instanceof TypeError) || init.signal?.aborted) throw error;
        this.state.value = 'offline';
      }
      await pause(RETRY_MS, init.signal ?? undefined);
    }
  }
}
