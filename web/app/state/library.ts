import { signal } from '@preact/signals';
import type { GameList, SavedGame } from '../../engine/types';
import type { Game } from '../model/game';
import { readGame } from '../model/played';
import type { Context } from './context';
import { History } from './history';
import { OpenGame } from './open-game';
import { storedDrafts } from './saver';

/** So many games stay open, each with what can be undone in it. */
const MOST_HELD = 20;

/** The user's saved games. */
export class Library {
  /** It grows until it has them all. */
  readonly list = signal<GameList | null>(null);
  /** Of deletions. */
  readonly history = new History();
  private held: OpenGame[] = [];

  constructor(
    private readonly context: Context,
    private readonly onDeleted: (id: string) => void,
  ) {
    context.whenever(
      () =>
        context.view.value === 'games' && context.isVisible.value ? context.saves.value : null,
      (_, abort) => this.listAll(abort),
    );
  }

  /** It gets a file when it is first changed. */
  create(game: Game): OpenGame {
    return this.hold(new OpenGame(this.context, game, { id: null, revision: null }));
  }

  hold(open: OpenGame): OpenGame {
    this.held = [open, ...this.held.filter((other) => other !== open)].slice(0, MOST_HELD);
    return open;
  }

  /** As its file has it now. */
  async load(id: string): Promise<OpenGame> {
    const known = this.held.find((open) => open.id === id);
    if (known?.saver) {
      await this.context.unlessOffline(known.saver.refresh());
      return this.hold(known);
    }
    const { game, revision } = await this.context.engine.call('games/load', { name: id });
    const file = { id, revision, base: JSON.stringify(game) };
    return this.hold(new OpenGame(this.context, readGame(game), file));
  }

  /** Saves what earlier pages could not, and gives the ID that each game ended up with. */
  async recover(): Promise<Map<string | null, string | null>> {
    const ids = new Map<string | null, string | null>();
    for (const [key, draft] of storedDrafts()) {
      const game = readGame(JSON.parse(draft.unsaved.at(-1) ?? ''));
      const open = this.hold(new OpenGame(this.context, game, draft));
      open.saver?.resume(key, draft);
      await open.saver?.settled();
      ids.set(draft.id, open.id);
    }
    return ids;
  }

  async delete(id: string): Promise<void> {
    const { context, history } = this;
    await this.remove(id);
    history.record({
      undo: () => context.run(this.restore(id)),
      redo: () => context.run(this.remove(id)),
    });
    const { games, words } = context.texts;
    context.tell(games.deleted, { label: words.undo, accept: () => history.undo() });
  }

  private async remove(id: string): Promise<void> {
    for (const open of this.held) if (open.id === id) await open.saver?.close();
    this.held = this.held.filter((open) => open.id !== id);
    this.onDeleted(id);
    await this.context.engine.call('games/delete', { name: id });
    this.context.saves.value++;
  }

  private async restore(id: string): Promise<void> {
    await this.context.engine.call('games/restore', { name: id });
    this.context.dismiss();
    this.context.saves.value++;
  }

  private async listAll(abort: AbortSignal): Promise<void> {
    const games = new Map<string, SavedGame>();
    for (let skip = 0, total = 1; skip < total; ) {
      const page = await this.context.engine.call('games/list', { skip }, abort);
      for (const game of page.games) games.set(game.id, game);
      this.list.value = { ...page, games: [...games.values()] };
      skip += page.games.length;
      total = page.games.length > 0 ? page.total : 0;
    }
  }
}
