import { signal } from '@preact/signals';
import type { GameDocument, GameSummary, Imported, Rule } from '../../engine/types';
import { headingOf } from '../i18n/format';
import type { Context } from './context';

/** As the server's. */
const MOST_BYTES = 64 * 2 ** 20;

interface Source {
  body: ArrayBuffer | string;
  query: Record<string, string>;
}

/** A file of several games, of which the user is to pick one. */
export interface Collection extends Source {
  total: number;
  /** The first of them, or as many as were asked for. */
  games: GameSummary[];
}

/** Reads records that are dropped, chosen or pasted. */
export class Importer {
  readonly collection = signal<Collection | null>(null);

  constructor(
    private readonly context: Context,
    private readonly onGame: (game: GameDocument, summary?: GameSummary) => void,
  ) {}

  /** `rule` overrides the record's own. */
  async read(record: File | string, rule?: Rule): Promise<void> {
    const isText = typeof record === 'string';
    if (!isText && record.size > MOST_BYTES) {
      return this.context.warn(this.context.texts.files.tooLarge(record.name));
    }
    const query = { ...(isText ? {} : { name: record.name }), ...(rule ? { rule } : {}) };
    const body = isText ? record : await record.arrayBuffer();
    const imported = await this.context.engine.import(body, query);
    const { total, games } = imported;
    if (total > 1) this.collection.value = { body, query, total, games };
    else this.deliver(imported, query);
  }

  async listMore(collection: Collection): Promise<void> {
    const { body, query, games } = collection;
    const more = await this.context.engine.import(body, { ...query, skip: `${games.length}` });
    if (this.collection.value !== collection) return;
    this.collection.value = { ...collection, games: [...games, ...more.games] };
  }

  /** `index` counts from 0. */
  async pick({ body, query }: Collection, index: number): Promise<void> {
    this.collection.value = null;
    const place = { game: `${index + 1}`, skip: `${index}` };
    this.deliver(await this.context.engine.import(body, { ...query, ...place }), query);
  }

  private deliver({ game, games, warnings }: Imported, { name }: Source['query']): void {
    if (!headingOf(game)) game.title = name ?? '';
    this.context.dismiss();
    this.onGame(game, games[0]);
    if (warnings[0])
      this.context.warn(this.context.texts.files.warned(warnings[0], warnings.length));
  }
}
