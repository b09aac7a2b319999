import type { Turn } from '../../engine/types';
import { detailsOf, kindOf } from '../model/opening';
import type { Texts } from './english';

/** What the player must do, with that many stones down. */
export function taskText(
  { openings: { tasks } }: Texts,
  { actions, square, count }: Omit<Turn, 'player' | 'in_opening'>,
  stones: number,
): string {
  if (actions.includes('place')) return tasks.place(stones + 1, square);
  if (actions.includes('declare')) return tasks.declare(count ?? 0);
  if (actions.includes('pick')) return tasks.pick;
  if (actions.includes('extend')) return tasks.chooseOrExtend;
  if (!actions.includes('offer')) return tasks.choose;
  return (actions.includes('keep') ? tasks.chooseOrOffer : tasks.offer)(count ?? 0);
}

export function actionText({ openings }: Texts, action: string): string {
  const names: Record<string, (details: string) => string> = openings.actions;
  return names[kindOf(action)]?.(detailsOf(action).join(' ')) ?? action;
}
