import { MARKS } from '../../board/RecordMarks';
import type { Point } from '../../engine/types';
import type { GameNode } from './game';

/** Gives the point the next kind of mark, and none after the last. */
export function cycleMark({ data }: GameNode, point: Point): void {
  const next = MARKS[MARKS.findIndex((kind) => data[kind]?.includes(point)) + 1];
  for (const kind of MARKS) data[kind] = data[kind]?.filter((other) => other !== point);
  if (next) data[next] = [...(data[next] ?? []), point];
}
