import { signal } from '@preact/signals';
import type { GameSummary, Imported, Rule } from '../../engine/types';
import { headingOf } from '../i18n/format';
import { readGame, setPlayed } from '../model/played';
import type { Context } from './context';
import type { Library } from './library';
import type { OpenGame } from './open-game';

/** As the server's. */
const MOST_BYTES = 64 * 2 ** 20;
/** A record with more moves than this off its main line is a library, not a game. */
const MOST_SIDE_MOVES = 200;

/** A record that waits for the user: to accept its damage, and then to pick one of its games. */
export interface Pending extends Imported {
  body: ArrayBuffer | string;
  query: Record<string, string>;
}

export async function bodyOf(record: File | string): Promise<ArrayBuffer | string> {
  if (typeof record === 'string') return record;
  if (record.size <= MOST_BYTES) return record.arrayBuffer();
  throw new Error(`${record.name}: is larger than the limit of ${MOST_BYTES >> 20} MiB`);
}

/** Reads records that are dropped, chosen or pasted. */
export class Importer {
  /** Overrides a record's own. */
  readonly rule = signal<Rule | undefined>(undefined);
  readonly pending = signal<Pending[]>([]);

  constructor(
    private readonly context: Context,
    private readonly library: Library,
    private readonly onOpened: (open: OpenGame, isLibrary: boolean) => void,
    private readonly onSeveralSaved: () => void,
  ) {}

  /** One record is opened. Several are saved, and a bad one costs only itself. */
  async read(records: (File | string)[]): Promise<void> {
    const { context } = this;
    const rule = this.rule.value;
    const failures: string[] = [];
    const doubtful: Pending[] = [];
    let saved = 0;
    context.dismiss();
    for (const record of records) {
      const read = await this.send(record, rule).catch((error: Error) => error);
      if (read instanceof Error) failures.push(read.message);
      else if (read.total > 1 || read.warnings.length > 0) doubtful.push(read);
      else if (records.length === 1) this.open(read);
      else {
        await this.save(read).saver?.settled();
        saved++;
      }
    }
    if (saved > 0) this.onSeveralSaved();
    if (saved > 0) context.tell(context.texts.files.saved(saved));
    if (failures.length > 0) context.warn(failures.map(context.texts.failed).join(' '));
    this.pending.value = [...this.pending.value, ...doubtful];
  }

  /** Takes a damaged record for what it is. */
  accept(pending: Pending): void {
    this.replace(pending, pending.total > 1 ? { ...pending, warnings: [] } : null);
    if (pending.total === 1) this.open(pending);
  }

  discard(pending: Pending): void {
    this.replace(pending, null);
  }

  async listMore(pending: Pending): Promise<void> {
    const { body, query, games } = pending;
    const more = await this.context.engine.import(body, { ...query, skip: `${games.length}` });
    this.replace(pending, { ...pending, games: [...games, ...more.games] });
  }

  /** `index` counts from 0. */
  async pick(pending: Pending, index: number): Promise<void> {
    const { body, query } = pending;
    this.discard(pending);
    const place = { game: `${index + 1}`, skip: `${index}` };
    this.open({ ...(await this.context.engine.import(body, { ...query, ...place })), body, query });
  }

  private replace(old: Pending, next: Pending | null): void {
    this.pending.value = this.pending.value.flatMap((each) => (each === old ? (next ?? []) : each));
  }

  private async send(record: File | string, rule?: Rule): Promise<Pending> {
    const isText = typeof record === 'string';
    const query = { ...(isText ? {} : { name: record.name }), ...(rule ? { rule } : {}) };
    const body = await bodyOf(record);
    return { ...(await this.context.engine.import(body, query)), body, query };
  }

  private save({ game: document, games, query }: Pending): OpenGame {
    if (!headingOf(document)) document.title = query.name ?? '';
    const game = readGame(document);
    if (isLibrary(games[0])) setPlayed(game, false);
    else if (document.black && document.white) setPlayed(game, true);
    const open = this.library.create(game);
    open.saver?.save();
    return open;
  }

  private open(record: Pending): void {
    this.onOpened(this.save(record), isLibrary(record.games[0]));
  }
}

function isLibrary(summary: GameSummary | undefined): boolean {
  return summary !== undefined && summary.tree_moves - summary.moves.length > MOST_SIDE_MOVES;
}
