import type { GameDocument } from '../../engine/types';
import { detach, endOf, type Game, gameFromDocument, lineFrom, mainMoves, pathTo } from './game';
import { type MatchState, matchNote } from './match';
import { playedNote, summaryNote } from './notes';
import { actionsOf, type OpeningTurn, stonesOf } from './opening';

// Which records are games that were played, and so keep their moves and their result.

const STORED_SWAP2_STEPS: Record<string, Pick<OpeningTurn, 'holder' | 'actions'>> = {
  three: { holder: 'black', actions: ['place'] },
  choice: { holder: 'white', actions: ['swap', 'keep', 'extend'] },
  two: { holder: 'white', actions: ['place'] },
  final: { holder: 'black', actions: ['swap', 'keep'] },
};

/** Gives its actions to a game that was stored in the middle of Swap2 with only a step's name. */
function migrateSwap2(game: Game, match: MatchState): void {
  const step = STORED_SWAP2_STEPS[match.swap2 ?? ''];
  if (!step) return;
  const actions = mainMoves(game).map(({ data }) => data.move);
  if (match.swap2 === 'two' || match.swap2 === 'final') actions.splice(3, 0, 'extend');
  Object.assign(game.details, { opening_rule: 'swap2', actions: actions.join(' ') });
  matchNote.write(game.root, {
    ...match,
    swap2: null,
    opening: { ...step, square: null, count: null, offers: [] },
  });
}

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
  if (match) migrateSwap2(game, match);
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
  const actions = actionsOf(details);
  const moves = pathTo(end)
    .flatMap(({ data }) => data.move ?? [])
    .slice(stonesOf(actions).length);
  const ending = match?.ending ? [`${match.ending} ${details.result}`] : [];
  return ['start', ...actions, ...moves, ...(match?.waiting ?? []), ...ending];
}
