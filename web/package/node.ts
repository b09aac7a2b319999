import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import type { Thread } from '../engine/wasm/client';
import { createEngine, type EngineOptions, type Engine as Made } from './engine';

export { Refusal } from '../engine/refusal';

/** The solver and the verifier recurse deeply. */
const STACK_MB = 16;

async function loadCode(sharesMemory: boolean): Promise<WebAssembly.Module> {
  const name = sharesMemory ? 'engine-threads.wasm' : 'engine.wasm';
  return WebAssembly.compile(new Uint8Array(await readFile(new URL(name, import.meta.url))));
}

function startThread(): Thread {
  // Without the process's options, since a worker refuses some, such as --input-type.
  const worker = new Worker(new URL('node-worker.js', import.meta.url), {
    execArgv: [],
    resourceLimits: { stackSizeMb: STACK_MB },
  });
  return {
    send: (order) => worker.postMessage(order),
    listen: (take) => worker.on('message', take),
    onFailure: (take) => worker.on('error', take),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}

export const Engine = {
  create(options?: EngineOptions): Promise<Made> {
    return createEngine({ canShareMemory: true, loadCode, startThread }, options);
  },
};
