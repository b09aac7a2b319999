import { signal } from '@preact/signals';
import type { Orientation } from '../../board/layout';
import type { MatchSettings } from '../model/match';
import { storedSignal } from './storage';

export type Language = 'en' | 'zh';
export type Theme = 'system' | 'light' | 'dark';

export class Preferences {
  readonly language = storedSignal<Language>(
    'language',
    navigator.language.startsWith('zh') ? 'zh' : 'en',
  );
  readonly theme = storedSignal<Theme>('theme', 'system');
  readonly numbers = storedSignal('numbers', false);
  readonly confirmsTaps = storedSignal('confirmsTaps', true);
  readonly engineOn = storedSignal('engineOn', true);
  readonly lines = storedSignal('lines', 3);
  readonly match = storedSignal<MatchSettings>('match', {
    rule: 'freestyle',
    size: '15x15',
    opponent: 'engine',
    level: '4',
    color: 'black',
    minutes: 0,
    increment: 0,
    secondsPerMove: 2,
  });
  /** How the board is shown. The points keep their names. */
  readonly orientation = signal<Orientation>({ quarterTurns: 0, mirrored: false });

  rotate(): void {
    const { quarterTurns, mirrored } = this.orientation.value;
    this.orientation.value = { quarterTurns: (quarterTurns + 1) % 4, mirrored };
  }

  /** Left to right, as the board is seen now. */
  mirror(): void {
    const { quarterTurns, mirrored } = this.orientation.value;
    this.orientation.value = { quarterTurns: (4 - quarterTurns) % 4, mirrored: !mirrored };
  }
}
