import { type ReadonlySignal, signal } from '@preact/signals';
import type { Added, BookGames, BookPosition, Growth, PositionDocument } from '../../engine/types';
import type { Context } from './context';
import { bodyOf } from './importer';
import type { OpenGame } from './open-game';

export const GROWING_SECONDS = 300;

/** What the book holds at the position on the board. */
export class Explorer {
  /** A part of a name. Only that player's games count. */
  readonly player = signal('');
  /** Each is null until it fits the position. */
  readonly found = signal<BookPosition | null>(null);
  readonly games = signal<BookGames | null>(null);
  readonly isAdding = signal(false);
  readonly growth = signal<Growth | null>(null);
  private readonly growing = signal<PositionDocument | null>(null);
  private shown: PositionDocument | null = null;

  /** `subject` is null while the explorer is not in sight. */
  constructor(
    private readonly context: Context,
    readonly subject: ReadonlySignal<OpenGame | null>,
  ) {
    context.whenever(
      () => {
        context.bookChanges.value;
        return this.request;
      },
      (request, abort) => this.show(request, abort),
    );
    context.whenever(
      () => this.growing.value,
      (position, abort) => this.grow(position, abort),
    );
  }

  get request(): { position: PositionDocument; player: string } | null {
    const position = this.subject.value?.position.value.document;
    return position ? { position, player: this.player.value.trim() } : null;
  }

  async listMore(): Promise<void> {
    const [request, listed] = [this.request, this.games.value];
    if (!request || !listed) return;
    const more = await this.context.engine.call('book/games', {
      ...request,
      skip: listed.games.length,
    });
    if (this.games.value === listed)
      this.games.value = { ...more, games: [...listed.games, ...more.games] };
  }

  /** A bad file costs only itself. */
  add(records: (File | string)[]): Promise<void> {
    return this.addAll(
      records.map((record) => async (board) => {
        const options = typeof record === 'string' ? board : { ...board, name: record.name };
        return this.context.engine.addToBook(await bodyOf(record), options);
      }),
    );
  }

  addSavedGames(): Promise<void> {
    return this.addAll([(board) => this.context.engine.call('book/add-saved', board)]);
  }

  async comment(position: PositionDocument, comment: string): Promise<void> {
    await this.context.engine.call('book/comment', { position, comment });
    this.context.bookChanges.value++;
  }

  startGrowing(): void {
    this.growth.value = { positions: 0, searches: 0, seconds: 0, best: null, win_rate: null };
    this.growing.value = this.request?.position ?? null;
  }

  stopGrowing(): void {
    this.growing.value = null;
    this.growth.value = null;
    this.context.bookChanges.value++;
  }

  private async addAll(
    jobs: ((board: Pick<PositionDocument, 'rule' | 'size'>) => Promise<Added>)[],
  ): Promise<void> {
    const { context, request } = this;
    if (!request) return;
    const { rule, size } = request.position;
    const sum: Added = { added: 0, known: 0, skipped: 0, libraries: 0, warnings: [] };
    this.isAdding.value = true;
    for (const job of jobs) {
      const added = await job({ rule, size }).catch(
        (error: Error) => void sum.warnings.push(error.message),
      );
      for (const key of ['added', 'known', 'skipped', 'libraries'] as const)
        sum[key] += added?.[key] ?? 0;
      sum.warnings.push(...(added?.warnings ?? []));
    }
    this.isAdding.value = false;
    context.bookChanges.value++;
    const text = [
      context.texts.book.added(sum),
      ...sum.warnings.slice(0, 3).map(context.texts.refused),
    ].join(' ');
    if (sum.warnings.length > 0) context.warn(text);
    else context.tell(text);
  }

  private async show(request: NonNullable<Explorer['request']>, abort: AbortSignal): Promise<void> {
    const { engine } = this.context;
    if (request.position !== this.shown) [this.found.value, this.games.value] = [null, null];
    this.shown = request.position;
    this.found.value = await engine.call('book/show', request, abort);
    this.games.value = await engine.call('book/games', request, abort);
  }

  private async grow(position: PositionDocument, abort: AbortSignal): Promise<void> {
    try {
      await this.context.engine.call(
        'book/grow',
        { position, time: GROWING_SECONDS },
        abort,
        (growth) => {
          const isNewSecond =
            Math.floor(growth.seconds) > Math.floor(this.growth.value?.seconds ?? 0);
          this.growth.value = growth;
          if (isNewSecond) this.context.bookChanges.value++;
        },
      );
    } finally {
      if (!abort.aborted) this.stopGrowing();
    }
  }
}
