/** Rejects as soon as the signal aborts. */
export function pause(milliseconds: number, abort?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    abort?.throwIfAborted();
    setTimeout(resolve, milliseconds);
    abort?.addEventListener('abort', () => reject(abort.reason), { once: true });
  });
}
