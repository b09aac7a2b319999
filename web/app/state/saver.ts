import { signal } from '@preact/signals';
import { Refusal } from '../../engine/engine';
import type { GameDocument } from '../../engine/types';
import type { Context } from './context';
import { readStored, storedKeys, writeStored } from './storage';

const DRAFT = 'draft.';

export interface SavedAs {
  id: string | null;
  revision: string | null;
}

interface Draft extends SavedAs {
  unsaved: string[];
}

function token(): string {
  return Math.random().toString(36).slice(2, 6);
}

/** The local date and time, as in "2025-03-14T15:09:26". */
export function localTime(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

function newId(): string {
  return `${localTime().replace('T', '-').replaceAll(':', '')}-${token()}`;
}

/**
 * Keeps one game's file up to date. What the server has not confirmed is also kept in the browser
 * as a draft, which the next page sends. A file that was changed elsewhere is left alone, and the
 * game goes on in a new one.
 */
export class Saver {
  readonly id = signal<string | null>(null);
  readonly state = signal<'saved' | 'saving' | 'failed'>('saved');
  private revision: string | null;
  /**
   * The version on its way, then the latest. The first may have arrived unconfirmed, and only
   * sending it again tells the revision that the second replaces.
   */
  private unsaved: string[] = [];
  /** Whether the user made any of those changes. */
  private matters = false;
  private readonly askBeforeLeaving = (event: Event): void => event.preventDefault();

  constructor(
    private readonly context: Context,
    saved: SavedAs = { id: null, revision: null },
    private readonly draftKey = DRAFT + token() + token(),
  ) {
    this.id.value = saved.id;
    this.revision = saved.revision;
  }

  /** Saves what earlier pages could not, and gives the ID that each game ended up with. */
  static async recover(context: Context): Promise<Map<string | null, string | null>> {
    const ids = new Map<string | null, string | null>();
    for (const key of storedKeys(DRAFT)) {
      const draft = readStored<Draft>(key);
      if (!draft) continue;
      const saver = new Saver(context, draft, key);
      saver.unsaved = draft.unsaved;
      saver.matters = true;
      await saver.flush();
      ids.set(draft.id, saver.id.value);
    }
    return ids;
  }

  save(game: GameDocument): void {
    this.id.value ??= newId();
    this.matters = true;
    this.enqueue(game);
  }

  /** For a change that is worth neither a first file nor a copy. */
  refresh(game: GameDocument): void {
    if (this.id.value !== null) this.enqueue(game);
  }

  private enqueue(game: GameDocument): void {
    const isSending = this.state.value === 'saving';
    this.unsaved = [...this.unsaved.slice(0, isSending ? 1 : 0), JSON.stringify(game)];
    this.keepDraft();
    if (!isSending) void this.flush();
  }

  private async flush(): Promise<void> {
    const { engine, texts } = this.context;
    this.state.value = 'saving';
    for (let game = this.unsaved[0]; game !== undefined; game = this.unsaved[0]) {
      try {
        this.revision = (
          await engine.call('games/save', {
            name: this.id.value ?? '',
            game: JSON.parse(game),
            revision: this.revision,
          })
        ).revision;
        this.unsaved.shift();
      } catch (error) {
        if (!(error instanceof Refusal && error.kind === 'conflict')) {
          this.state.value = 'failed';
          this.context.warn(texts.saving.failure((error as Error).message));
          return;
        }
        this.giveWay();
      }
      this.keepDraft();
    }
    this.matters = false;
    this.state.value = 'saved';
  }

  private giveWay(): void {
    if (!this.matters) {
      this.unsaved = [];
      return;
    }
    this.id.value = newId();
    this.revision = null;
    this.context.tell(this.context.texts.saving.copied);
  }

  private keepDraft(): void {
    const draft: Draft = { id: this.id.value, revision: this.revision, unsaved: this.unsaved };
    const isNeeded = this.matters && this.unsaved.length > 0;
    const isKept = writeStored(this.draftKey, isNeeded ? draft : null);
    if (isNeeded && !isKept) addEventListener('beforeunload', this.askBeforeLeaving);
    else removeEventListener('beforeunload', this.askBeforeLeaving);
  }
}
