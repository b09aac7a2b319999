import { signal } from '@preact/signals';
import { pause } from '../../engine/pause';
import { Refusal } from '../../engine/refusal';
import type { GameDocument } from '../../engine/types';
import type { Context, Notice } from './context';
import { browserShelf } from './storage';

const DRAFT = 'draft.';
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

/** Where a game's file stands. Versions of a game are the texts of their documents. */
export interface SavedAs {
  id: string | null;
  revision: string | null;
  /** The version at that revision, if it is known. */
  base?: string;
}

/** What a page had not saved when it was closed. */
export interface Draft extends SavedAs {
  unsaved: string[];
}

export interface Versioned {
  version(): string;
  /** Takes in what was changed elsewhere. False if the two no longer tell of one game. */
  absorb(base: string | undefined, latest: string): boolean;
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

export function storedDrafts(): [key: string, draft: Draft][] {
  return browserShelf.keys(DRAFT).flatMap((key) => {
    const draft = browserShelf.read<Draft>(key);
    return draft?.unsaved[0] ? [[key, draft]] : [];
  });
}

/**
 * Keeps one game and its file the same. What the server has not confirmed is also kept in the
 * browser as a draft, which the next page sends. Changes from elsewhere are merged in, and only
 * where they contradict the game's own moves does it go on in a new file.
 */
export class Saver {
  readonly id = signal<string | null>(null);
  readonly state = signal<'saved' | 'saving' | 'failed'>('saved');
  private revision: string | null;
  private base: string | undefined;
  /**
   * The version on its way, then the latest. The first may have arrived unconfirmed, and only
   * sending it again tells the revision that the second replaces.
   */
  private unsaved: string[] = [];
  /** Whether the user made any of those changes. */
  private matters = false;
  private isSending = false;
  private isClosed = false;
  private attempt: Promise<unknown> = Promise.resolve();
  private delayed: number | undefined;
  private complaint: Notice | null = null;
  private draftKey = DRAFT + token() + token();
  private readonly askBeforeLeaving = (event: Event): void => event.preventDefault();

  constructor(
    private readonly context: Context,
    private readonly game: Versioned,
    { id, revision, base }: SavedAs,
  ) {
    this.id.value = id;
    this.revision = revision;
    this.base = base;
  }

  /** Sends an earlier page's draft. */
  resume(key: string, { unsaved }: Draft): void {
    this.draftKey = key;
    this.unsaved = unsaved;
    this.matters = true;
    void this.flush();
  }

  readonly save = (): void => {
    clearTimeout(this.delayed);
    this.delayed = undefined;
    removeEventListener('beforeunload', this.save);
    this.id.value ??= newId();
    this.matters = true;
    this.enqueue();
  };

  /** For a change that more will soon follow. */
  saveAfter(milliseconds: number): void {
    clearTimeout(this.delayed);
    this.delayed = window.setTimeout(this.save, milliseconds);
    addEventListener('beforeunload', this.save);
    if (this.state.value === 'saved') this.state.value = 'saving';
  }

  /** For a change that is worth neither a first file nor a copy, nor bringing a deleted one back. */
  async saveIfThere(): Promise<void> {
    if (await this.refresh()) this.enqueue();
  }

  /** Takes in what others have saved. Says whether the file is there and may be replaced. */
  async refresh(): Promise<boolean> {
    const [name, known] = [this.id.peek(), this.revision];
    if (name === null || !known) return false;
    const { revision } = await this.context.engine.call('games/revision', { name });
    // A save on its way meets those changes by itself.
    const isIdle = (): boolean => !this.isSending && this.revision === known;
    if (revision === null || revision === known || !isIdle()) return revision !== null;
    const latest = await this.load();
    if (isIdle() && !this.merge(latest)) this.revision = null;
    return this.revision !== null;
  }

  /** Once nothing is on its way, or that has failed. */
  async settled(): Promise<void> {
    if (this.delayed !== undefined) this.save();
    while (this.isSending && this.state.peek() !== 'failed') await this.attempt;
  }

  /** For a game whose file is being deleted. */
  async close(): Promise<void> {
    await this.settled();
    this.isClosed = true;
    this.unsaved = [];
    this.keepDraft();
  }

  private enqueue(): void {
    if (this.isClosed) return;
    const isOnItsWay = this.isSending && this.state.peek() !== 'failed';
    this.unsaved = [...this.unsaved.slice(0, isOnItsWay ? 1 : 0), this.game.version()];
    this.keepDraft();
    if (!this.isSending) void this.flush();
  }

  private async flush(): Promise<void> {
    this.isSending = true;
    this.state.value = 'saving';
    for (let wait = FIRST_RETRY_MS; this.unsaved.length > 0; ) {
      this.attempt = this.sendNext().then(
        () => this.report(null),
        (error) => this.report(error),
      );
      await this.attempt;
      if (this.state.peek() !== 'failed') continue;
      await pause(wait);
      wait = Math.min(2 * wait, LONGEST_RETRY_MS);
    }
    this.isSending = false;
    this.matters = false;
    this.state.value = this.delayed === undefined ? 'saved' : 'saving';
    this.context.saves.value++;
  }

  private report(error: Error | null): void {
    const { context } = this;
    if (error && this.state.peek() !== 'failed') {
      context.warn(context.texts.saving.failure(error.message));
      this.complaint = context.notice.peek();
    }
    if (!error && context.notice.peek() === this.complaint) context.dismiss();
    this.state.value = error ? 'failed' : 'saving';
  }

  private async sendNext(): Promise<void> {
    const [version = ''] = this.unsaved;
    const game: GameDocument = JSON.parse(version);
    try {
      const request = { name: this.id.peek() ?? '', game, revision: this.revision };
      this.revision = (await this.context.engine.call('games/save', request)).revision;
      this.base = version;
      if (this.unsaved[0] === version) this.unsaved.shift();
    } catch (error) {
      if (!(error instanceof Refusal && error.kind === 'conflict')) throw error;
      if (this.merge(await this.load())) this.unsaved = [this.game.version()];
      else this.giveWay();
    }
    this.keepDraft();
  }

  /** Null for a file that is gone, or is not wholly a game. */
  private async load(): Promise<Required<SavedAs> | null> {
    const id = this.id.peek() ?? '';
    try {
      const { game, revision } = await this.context.engine.call('games/load', { name: id });
      return revision ? { id, revision, base: JSON.stringify(game) } : null;
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  private merge(latest: Required<SavedAs> | null): boolean {
    if (!latest || !this.game.absorb(this.base, latest.base)) return false;
    this.revision = latest.revision;
    this.base = latest.base;
    return true;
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
    const draft: Draft = { id: this.id.peek(), revision: this.revision, unsaved: this.unsaved };
    const isNeeded = this.matters && this.unsaved.length > 0;
    const isKept = browserShelf.write(this.draftKey, isNeeded ? draft : null);
    if (isNeeded && !isKept) addEventListener('beforeunload', this.askBeforeLeaving);
    else removeEventListener('beforeunload', this.askBeforeLeaving);
  }
}
