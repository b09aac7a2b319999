import { mkdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { serve } from '../engine/wasm/serve';

serve(
  {
    send: (reply) => parentPort?.postMessage(reply),
    listen: (take) => parentPort?.on('message', take),
  },
  {
    script: (sharesMemory) =>
      import(new URL(sharesMemory ? 'engine-threads.js' : 'engine.js', import.meta.url).href),
    prepare(core, { data, book }) {
      if (data) {
        mkdirSync(data, { recursive: true });
        core.mount(resolve(data), '/data');
      }
      if (book) core.mount(dirname(resolve(book)), '/book');
      return { data: data && '/data', book: book && `/book/${basename(book)}` };
    },
    call: (core, call) => core.call(call),
  },
);
