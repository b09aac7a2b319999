import type { Core } from './core';
import type { Answer } from './messages';

/** The database's own version is that of this layout. */
const LAYOUT = 1;
const COPY = '/tmp/copy.book';

/** In the store "entries", by path. The bytes are in "files", so that this is quick to list. */
interface Entry {
  path: string;
  /** New at each change. */
  stamp: number;
  modified: number;
}

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A folder of the module's files, kept in the browser's storage, which other workers and tabs share. */
export class Shelf {
  private database?: Promise<IDBDatabase>;
  /** By path, how each file stood when the two sides last agreed. */
  private readonly known = new Map<string, { stamp: number; look: string }>();
  private readonly folder: string;

  constructor(
    private readonly core: Core,
    data: string,
    private readonly name: 'games' | 'books',
  ) {
    this.folder = `${data}/${name}`;
    core.files.mkdirTree(this.folder);
  }

  /**
   * In one transaction: takes what others have changed, does the work, and stores what has changed
   * here. If that fails, the folder is read afresh the next time.
   */
  async sync(work: () => Answer = () => ({ result: null })): Promise<Answer> {
    const transaction = (await this.open()).transaction(['entries', 'files'], 'readwrite', {
      durability: 'strict',
    });
    const ended = new Promise<boolean>((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    const [entries, files] = [transaction.objectStore('entries'), transaction.objectStore('files')];
    try {
      await this.pull(await settled(entries.getAll()), files);
      const answer = work();
      this.push(entries, files);
      if (!(await ended)) throw transaction.error;
      return answer;
    } catch (error) {
      for (const path of this.paths()) this.core.files.unlink(this.at(path));
      this.known.clear();
      throw new Error(`the browser's storage failed: ${(error as Error | null)?.name}`);
    }
  }

  private open(): Promise<IDBDatabase> {
    if (this.database) return this.database;
    const request = indexedDB.open(`fivefold-${this.name}`, LAYOUT);
    request.onupgradeneeded = () => {
      request.result.createObjectStore('entries', { keyPath: 'path' });
      request.result.createObjectStore('files');
    };
    this.database = settled(request);
    return this.database;
  }

  private async pull(entries: Entry[], files: IDBObjectStore): Promise<void> {
    const stored = new Set(entries.map(({ path }) => path));
    for (const path of [...this.known.keys()].filter((path) => !stored.has(path))) {
      this.core.files.unlink(this.at(path));
      this.known.delete(path);
    }
    const news = entries.filter(({ path, stamp }) => this.known.get(path)?.stamp !== stamp);
    await Promise.all(
      news.map(async (entry) => this.take(entry, await settled(files.get(entry.path)))),
    );
  }

  /** Only a search changes a file outside a transaction, and only a book's findings. */
  private take({ path, stamp, modified }: Entry, bytes: Uint8Array): void {
    const { files } = this.core;
    const file = this.at(path);
    const hasFindings = files.analyzePath(file).exists && this.isChanged(path);
    if (hasFindings) files.rename(file, COPY);
    files.mkdirTree(file.slice(0, file.lastIndexOf('/')));
    files.writeFile(file, bytes);
    files.utime(file, modified, modified);
    this.known.set(path, { stamp, look: this.lookOf(path) });
    if (!hasFindings) return;
    this.core.mergeFindings(COPY, file);
    files.unlink(COPY);
  }

  private push(entries: IDBObjectStore, files: IDBObjectStore): void {
    const paths = new Set(this.paths());
    for (const path of [...this.known.keys()].filter((path) => !paths.has(path))) {
      entries.delete(path);
      files.delete(path);
      this.known.delete(path);
    }
    for (const path of [...paths].filter((path) => this.isChanged(path))) {
      const file = this.at(path);
      const entry: Entry = {
        path,
        stamp: Math.random(),
        modified: this.core.files.stat(file).mtime.getTime(),
      };
      entries.put(entry);
      files.put(this.core.files.readFile(file), path);
      this.known.set(path, { stamp: entry.stamp, look: this.lookOf(path) });
    }
  }

  private at(path: string): string {
    return `${this.folder}/${path}`;
  }

  private paths(below = ''): string[] {
    const { files } = this.core;
    const names = files.readdir(this.at(below)).filter((name) => name !== '.' && name !== '..');
    return names.flatMap((name) =>
      files.isDir(files.stat(this.at(below + name)).mode)
        ? this.paths(`${below}${name}/`)
        : [below + name],
    );
  }

  private lookOf(path: string): string {
    const { ino, size, mtime } = this.core.files.stat(this.at(path));
    return [ino, size, mtime.getTime()].join();
  }

  private isChanged(path: string): boolean {
    return this.known.get(path)?.look !== this.lookOf(path);
  }
}
