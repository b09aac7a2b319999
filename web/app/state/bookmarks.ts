import { effect } from '@preact/signals';
import type { GameDocument, PositionDocument } from '../../engine/types';
import { documentOf, gameFromPosition } from '../model/game';
import { readGame } from '../model/played';
import { findPosition } from '../model/position';
import type { App } from './app';
import type { AttemptSoFar } from './attempt';
import type { OpenGame } from './open-game';
import { keyOf } from './practice';
import type { Depth } from './reviewer';
import { tabShelf } from './storage';
import { Trial, type TrialSoFar } from './trial';

// What this tab has in hand beside what its address says, so that a reload loses none of it.

interface Bookmarks {
  /** Its ID, or the game itself until it has one. */
  match: string | GameDocument;
  study: { id: string | null; position: PositionDocument };
  review: { id: string | null; depth: Depth };
  attempt: AttemptSoFar & { puzzle: string };
  trial: TrialSoFar;
}

function read<Name extends keyof Bookmarks>(name: Name): Bookmarks[Name] | null {
  return tabShelf.read(`tab.${name}`);
}

/** While `value` gives undefined, the last one stays. */
function keep<Name extends keyof Bookmarks>(
  name: Name,
  value: () => Bookmarks[Name] | null | undefined,
): void {
  effect(() => {
    const latest = value();
    if (latest !== undefined) tabShelf.write(`tab.${name}`, latest);
  });
}

/** Before the address is followed. `load` gives null for a game that is gone. */
export async function reopenGames(
  app: App,
  load: (id: string) => Promise<OpenGame | null>,
): Promise<void> {
  const [match, study, review] = [read('match'), read('study'), read('review')];
  const played =
    typeof match === 'string' ? await load(match) : match && app.library.create(readGame(match));
  if (played) app.adopt(played);

  const studied = study?.id
    ? await load(study.id)
    : study && app.library.create(gameFromPosition(study.position));
  if (study && studied) {
    studied.goTo(findPosition(studied.game, study.position));
    app.setStudy(studied);
  }

  const reviewed = review?.id && (await load(review.id));
  if (reviewed) app.reviewer.start(reviewed, review.depth);
}

/** After it. */
export function resumeWork({ practice, prover, context }: App): void {
  const [attempt, trial] = [read('attempt'), read('trial')];
  const shown = practice.attempt.value;
  if (shown && attempt?.puzzle === keyOf(shown.puzzle)) shown.resume(attempt);
  if (trial) prover.trial.value = new Trial(context, trial);
}

export function keepBookmarks({ match, study, reviewer, practice, prover }: App): void {
  keep('match', () => match.value.open.id ?? documentOf(match.value.open.game));
  keep('study', () => {
    const { id, position } = study.value;
    const isUnbegun = id === null && study.value === match.value.open;
    return isUnbegun ? null : { id, position: position.value.document };
  });
  keep('review', () => {
    const job = reviewer.job.value;
    return job && { id: job.open.id, depth: job.depth };
  });
  keep('attempt', () => {
    const attempt = practice.attempt.value;
    const soFar = attempt?.soFar;
    return soFar ? { ...soFar, puzzle: keyOf(attempt.puzzle) } : undefined;
  });
  keep('trial', () => prover.trial.value?.soFar ?? null);
}
