// The worker in a browser. The module's scripts and the shipped proofs lie beside it.
import type { Core } from './core';
import type { Answer, Call } from './messages';
import { isSearch } from './operations';
import { type Host, serve } from './serve';
import { Shelf } from './shelf';

const DATA = '/data';
const PROOFS = '/proofs';

class BrowserHost implements Host {
  private shelves?: { games: Shelf; books: Shelf };

  script(sharesMemory: boolean): ReturnType<Host['script']> {
    return import(new URL(sharesMemory ? 'engine-threads.js' : 'engine.js', import.meta.url).href);
  }

  prepare: Host['prepare'] = (core, { data, page }) => {
    core.files.mkdirTree(PROOFS);
    if (data)
      this.shelves = {
        games: new Shelf(core, DATA, 'games'),
        books: new Shelf(core, DATA, 'books'),
      };
    return { data: data ? DATA : undefined, proofs: page ? PROOFS : undefined };
  };

  async call(core: Core, call: Call): Promise<Answer> {
    const { operation } = call;
    const { keep, name } = call.request as { keep?: boolean; name?: string };
    if (name && (operation === 'proof/answer' || operation === 'verify'))
      await this.fetchProof(core, name);
    if (!this.shelves) return core.call(call);

    const { games, books } = this.shelves;
    if (operation.startsWith('games/')) return games.sync(() => core.call(call));
    if (operation === 'puzzles' || operation === 'book/add-saved') await games.sync();
    if (!keep && !operation.startsWith('book/')) return core.call(call);
    if (!isSearch(operation)) return books.sync(() => core.call(call));
    // A search works on a copy, so that nobody waits for it.
    await books.sync();
    const answer = core.call(call);
    await books.sync();
    return answer;
  }

  private async fetchProof({ files }: Core, name: string): Promise<void> {
    if (!/^[\w-]+$/.test(name) || files.analyzePath(`${PROOFS}/${name}`).exists) return;
    const reply = await fetch(new URL(`${name}.json.zst`, import.meta.url));
    if (!reply.ok) throw new Error(`this program has no proof '${name}'`);
    files.writeFile(`${PROOFS}/${name}`, new Uint8Array(await reply.arrayBuffer()));
  }
}

serve(
  {
    send: (reply) => postMessage(reply),
    listen: (take) => addEventListener('message', (event) => take(event.data)),
  },
  new BrowserHost(),
);
