import type { Line } from '../../engine/types';
import type { Texts } from './english';

/** Only a forced result reads 0 or 100. */
export function percent(winRate: number): number {
  if (winRate === 0 || winRate === 1) return winRate * 100;
  return Math.min(99, Math.max(1, Math.round(winRate * 100)));
}

/** The winner's own moves in that many plies. */
export function movesToWin(plies: number): number {
  return Math.ceil(Math.abs(plies) / 2);
}

/** "63" and the unit, or "M5" for a forced win. */
export function lineScore(texts: Texts, { win_rate, win_in }: Line, unit = ''): string {
  if (win_in === null) return percent(win_rate) + unit;
  return (win_in > 0 ? texts.analyse.winIn : texts.analyse.lossIn)(movesToWin(win_in));
}

export function compact(texts: Texts, count: number): string {
  return count.toLocaleString(texts.locale, { notation: 'compact' });
}

/** "4:07", and tenths near the end. */
export function clockText(seconds: number): string {
  if (seconds < 10) return `0:0${(Math.floor(seconds * 10) / 10).toFixed(1)}`;
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function sizeText(size: string): string {
  return size.replace('x', '×');
}

/** The players, else the title or event, else nothing. */
export function headingOf(
  game: Record<'black' | 'white' | 'title' | 'event', string | null>,
): string {
  if (game.black || game.white) return `${game.black || '?'} – ${game.white || '?'}`;
  return game.title || game.event || '';
}

/** The title, else the heading, without an extension or what a file's name cannot hold. */
export function fileName(game: Parameters<typeof headingOf>[0]): string {
  const name = (game.title || headingOf(game)).replace(/\.[a-z]{2,3}$/i, '');
  return [...name.replace(/[\\/:*?"<>|\p{C}]/gu, ' ').trim()].slice(0, 80).join('');
}
