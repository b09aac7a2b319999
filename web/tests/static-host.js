import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFiles } from '../tools/file-server.js';
import { PROGRAM } from './harness.js';

/** Runs in the browser: adds a game, if one is given, and returns them all. It is layout 1. */
async function storedGames(added) {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open('fivefold-games', 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore('entries', { keyPath: 'path' });
    opening.result.createObjectStore('files');
  };
  const transaction = (await done(opening)).transaction(['entries', 'files'], 'readwrite');
  const [entries, files] = ['entries', 'files'].map((name) => transaction.objectStore(name));
  if (added) {
    entries.put({ path: added.path, stamp: Math.random(), modified: Date.now() });
    await done(files.put(new TextEncoder().encode(added.text), added.path));
    return [];
  }
  const [list, contents] = await Promise.all([done(entries.getAll()), done(files.getAll())]);
  const games = list.map((entry, i) => ({ ...entry, text: new TextDecoder().decode(contents[i]) }));
  return games.filter(({ path }) => !path.includes('/'));
}

/** A plain file server with the static page in a subfolder, in place of harness.js's Server. */
export class StaticHost {
  constructor(context, options) {
    this.context = context;
    this.options = options;
  }

  async start() {
    if (!this.server)
      Object.assign(
        this,
        await serveFiles(process.env.SITE, { path: '/some/folder/', ...this.options }),
      );
    return this;
  }

  /** The page has no server to lose. */
  async kill() {}

  async dispose() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async inStorage(added) {
    const page =
      this.context.pages().find((each) => each.url().startsWith(this.url)) ??
      this.context.pages()[0];
    if (!page.url().startsWith(this.url)) await page.goto(`${this.url}icon.svg`);
    return page.evaluate(storedGames, added);
  }

  plant(id, text) {
    return this.inStorage({ path: `${id}.sgf`, text });
  }

  async files() {
    return (await this.inStorage()).map(({ text }) => text);
  }

  /** As the native program reads them. */
  async games() {
    const folder = mkdtempSync(join(tmpdir(), 'fivefold-site-'));
    mkdirSync(join(folder, 'games'));
    for (const { path, text, modified } of await this.inStorage()) {
      writeFileSync(join(folder, 'games', path), text);
      utimesSync(join(folder, 'games', path), modified / 1000, modified / 1000);
    }
    const answer = execFileSync(PROGRAM, ['api', '--data', folder], {
      input: '{"op": "games/list"}',
    });
    rmSync(folder, { recursive: true });
    return JSON.parse(answer).result.games;
  }

  async lines() {
    return (await this.games()).map(({ moves }) => moves.join(' ')).sort();
  }
}
