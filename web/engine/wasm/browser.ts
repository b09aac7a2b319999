import type { Thread } from './client';

export async function fetchCode(sharesMemory: boolean): Promise<WebAssembly.Module> {
  // Each in full, for bundlers to find.
  const url = sharesMemory
    ? new URL('./engine-threads.wasm', import.meta.url)
    : new URL('./engine.wasm', import.meta.url);
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`${url} cannot be fetched: status ${reply.status}`);
  // Not as a stream, which needs a media type that plain file servers may not know.
  return WebAssembly.compile(await reply.arrayBuffer());
}

export function startThread(): Thread {
  const worker = new Worker(new URL('./browser-worker.js', import.meta.url), { type: 'module' });
  return {
    send: (order) => worker.postMessage(order),
    listen: (take) => worker.addEventListener('message', (event) => take(event.data)),
    onFailure: (take) =>
      worker.addEventListener('error', (event) =>
        take(new Error(event.message ?? 'the engine did not load')),
      ),
    end: () => worker.terminate(),
  };
}
