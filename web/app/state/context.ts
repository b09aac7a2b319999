import { computed, effect, signal, untracked } from '@preact/signals';
import { fits, type Size } from '../../board/notation';
import type { Engine } from '../../engine/engine';
import type { Info, Point } from '../../engine/types';
import { chinese } from '../i18n/chinese';
import { english, type Texts } from '../i18n/english';
import type { View } from '../model/address';
import { Preferences } from './preferences';

const NOTICE_MS = 6000;

export interface Notice {
  text: string;
  isError: boolean;
}

/** What every part of the state shares. */
export class Context {
  readonly preferences = new Preferences();
  readonly view = signal<View>('play');
  readonly notice = signal<Notice | null>(null);
  /** Under the mouse, the finger or the keyboard's cursor. */
  readonly pointed = signal<Point | null>(null);
  readonly isVisible = signal(!document.hidden);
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

  tell(text: string): void {
    this.notice.value = { text, isError: false };
  }

  /** Stays until it is dismissed. */
  warn(text: string): void {
    this.notice.value = { text, isError: true };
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
