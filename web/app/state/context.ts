import { computed, effect, signal, untracked } from '@preact/signals';
import { fits, type Size } from '../../board/notation';
import type { Engine } from '../../engine/engine';
import type { Info, Point } from '../../engine/types';
import { chinese } from '../i18n/chinese';
import { english, type Texts } from '../i18n/english';
import type { View } from '../model/address';
import { FREE } from '../model/opening';
import { Preferences } from './preferences';

const NOTICE_MS = 6000;

export interface Notice {
  text: string;
  isError: boolean;
  offer?: { label: string; accept: () => void };
}

/** What every part of the state shares. */
export class Context {
  readonly preferences = new Preferences();
  readonly view = signal<View>('play');
  readonly notice = signal<Notice | null>(null);
  /** Under the mouse, the finger or the keyboard's cursor. */
  readonly pointed = signal<Point | null>(null);
  readonly isVisible = signal(!document.hidden);
  /** Goes up whenever this page has changed a saved game. */
  readonly saves = signal(0);
  /** The same for a book. */
  readonly bookChanges = signal(0);
  private readonly dictionary = computed(() =>
    this.preferences.language.value === 'zh' ? chinese : english,
  );

  constructor(
    readonly engine: Engine,
    readonly info: Info,
  ) {
    document.addEventListener('visibilitychange', () => {
      this.isVisible.value = !document.hidden;
    });
    effect(() => {
      if (!this.notice.value || this.notice.value.isError) return;
      const timer = setTimeout(() => this.dismiss(), NOTICE_MS);
      return () => clearTimeout(timer);
    });
  }

  static async connect(engine: Engine): Promise<Context> {
    return new Context(engine, await engine.call('info', {}));
  }

  get texts(): Texts {
    return this.dictionary.value;
  }

  engineFits(size: Size): boolean {
    return fits(size, this.info.max_side);
  }

  /** Nothing for a free opening. */
  openingTitle(rule = FREE): string {
    return rule === FREE
      ? ''
      : (this.info.opening_rules.find(({ name }) => name === rule)?.title ?? rule);
  }

  tell(text: string, offer?: Notice['offer']): void {
    this.notice.value = { text, isError: false, offer };
  }

  /** Stays until it is dismissed. */
  warn(text: string, offer?: Notice['offer']): void {
    this.notice.value = { text, isError: true, offer };
  }

  dismiss(): void {
    this.notice.value = null;
  }

  /** Lets work go on in the background, and shows its failure. */
  run(work: Promise<unknown>): void {
    work.catch((error: Error) => {
      if (error.name !== 'AbortError') this.warn(this.texts.failed(error.message));
    });
  }

  /** The work's result, or null as soon as the server is known to be away. */
  unlessOffline<Result>(work: Promise<Result>): Promise<Result | null> {
    return new Promise((resolve, reject) => {
      // Work that is done already comes first.
      const settled = work.then(resolve, reject);
      const stop = effect(() => {
        if (this.engine.state.value === 'offline') queueMicrotask(() => resolve(null));
      });
      void settled.then(stop);
    });
  }

  /** Runs the task for each input but null, and aborts it when a signal that `input` read changes. */
  whenever<Input>(
    input: () => Input | null,
    task: (input: Input, abort: AbortSignal) => Promise<void>,
  ): void {
    effect(() => {
      const value = input();
      if (value === null) return;
      const controller = new AbortController();
      untracked(() => this.run(task(value, controller.signal)));
      return () => controller.abort();
    });
  }
}
