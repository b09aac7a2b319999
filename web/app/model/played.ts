import type { GameDocument } from '../../engine/types';
import { detach, endOf, type Game, gameFromDocument, lineFrom, pathTo } from './game';
import { matchNote } from './match';
import { playedNote, summaryNote } from './notes';

// Which records are games that were played, and so keep their moves and their result.

/** A record that does not say is a played game if it has a result or a review. */
export function readGame(document: GameDocument): Game {
  const game = gameFromDocument(document);
  const { root, details } = game;
  const match = matchNote.read(root);
  const seemsPlayed = details.result !== null || summaryNote.read(root) !== null;
  if (!match && !(playedNote.read(root)?.isPlayed ?? seemsPlayed)) return game;

  const last = endOf(root);
  const isEndMark = last.parent?.children[1] && Object.keys(last.data).length === 0;
  const line = lineFrom(root).slice(0, isEndMark ? -1 : undefined);
  if (isEndMark) detach(last);
  game.end = line.findLast(({ number }) => number <= (match?.played ?? Infinity)) ?? root;
  if (match?.ending === null) details.result = null;
  return game;
}

/** Fixes the main line as it stands, or sets it free. A game from Play is always fixed. */
export function setPlayed(game: Game, isPlayed: boolean): void {
  if (matchNote.read(game.root)) return;
  playedNote.write(game.root, { isPlayed });
  game.end = isPlayed ? (game.end ?? endOf(game.root)) : null;
}

/** All that has happened in the game, in order. Two versions agree if one's starts the other's. */
export function eventsOf({ root, end, details }: Game): string[] {
  if (!end) return [];
  const match = matchNote.read(root);
  const moves = pathTo(end).map(({ data }) => data.move ?? '');
  const ending = match?.ending ? [`${match.ending} ${details.result}`] : [];
  return [...moves, ...(match?.waiting ?? []), ...ending];
}
