import { Connection, readStream } from './connection';
import type {
  Analysis,
  Defences,
  Effort,
  ExportFormat,
  GameDocument,
  GameList,
  Imported,
  Info,
  Limits,
  MoveReview,
  Point,
  PositionDocument,
  Puzzle,
  ReviewSummary,
  Solution,
  SolveMode,
  Threats,
  Verdict,
} from './types';

type Report<Progress> = (progress: Progress) => void;
type At = { position: PositionDocument };

const gamePath = (id: string): string => `games/${encodeURIComponent(id)}`;

/** One method for each route of docs/http-api.md. Aborting a search stops it on the server. */
export class Api {
  readonly connection = new Connection();

  info(): Promise<Info> {
    return this.call('GET', 'info');
  }

  judge(position: PositionDocument): Promise<Verdict> {
    return this.call('POST', 'judge', { position });
  }

  threats(request: At & { explain?: Point }, abort: AbortSignal): Promise<Threats> {
    return this.call('POST', 'threats', request, abort);
  }

  policy(request: At, abort: AbortSignal): Promise<{ policy: Record<Point, number> }> {
    return this.call('POST', 'policy', request, abort);
  }

  proofAnswer(proof: string, moves: Point[], abort: AbortSignal): Promise<{ move: Point | null }> {
    return this.call('POST', 'proof/answer', { proof, moves }, abort);
  }

  analyze(
    request: At & Limits & { lines: number },
    abort: AbortSignal,
    report: Report<Analysis>,
  ): Promise<Analysis> {
    return this.stream('analyze', request, abort, report);
  }

  move(request: At & Limits & { level: string }, abort: AbortSignal): Promise<{ move: Point }> {
    return this.stream('move', request, abort);
  }

  swap2(request: At & Limits, abort: AbortSignal): Promise<{ moves: Point[] }> {
    return this.stream('swap2', request, abort);
  }

  solve(
    request: At & Limits & { mode: SolveMode; first?: Point },
    abort: AbortSignal,
    report?: Report<Effort>,
  ): Promise<Solution> {
    return this.stream('solve', request, abort, report);
  }

  defences(request: At & Limits & { mode: SolveMode }, abort: AbortSignal): Promise<Defences> {
    return this.stream('defences', request, abort);
  }

  balance(request: At & Limits, abort: AbortSignal): Promise<{ moves: Point[] }> {
    return this.stream('balance', request, abort);
  }

  review(
    request: { game: GameDocument; time: number },
    abort: AbortSignal,
    report: Report<MoveReview>,
  ): Promise<ReviewSummary> {
    return this.stream('review', request, abort, report);
  }

  starterPuzzles(): Promise<{ puzzles: Puzzle[] }> {
    return this.call('GET', 'puzzles');
  }

  minePuzzles(
    abort: AbortSignal,
    report: Report<{ done: number; games: number }>,
  ): Promise<{ puzzles: Puzzle[] }> {
    return this.stream('puzzles', {}, abort, report);
  }

  games(skip: number): Promise<GameList> {
    return this.call('GET', `games?skip=${skip}`);
  }

  game(id: string): Promise<{ game: GameDocument; revision: string }> {
    return this.call('GET', gamePath(id));
  }

  /** `game` is a GameDocument as JSON. */
  saveGame(id: string, game: string, revision: string | null): Promise<{ revision: string }> {
    const body = `{"revision":${JSON.stringify(revision)},"game":${game}}`;
    return this.connection.request(gamePath(id), { method: 'PUT', body }, (reply) => reply.json());
  }

  deleteGame(id: string): Promise<unknown> {
    return this.call('DELETE', gamePath(id));
  }

  import(body: ArrayBuffer | string, query: Record<string, string>): Promise<Imported> {
    const path = `import?${new URLSearchParams(query)}`;
    return this.connection.request(path, { method: 'POST', body }, (reply) => reply.json());
  }

  export(game: GameDocument, format: ExportFormat): Promise<{ file: Blob; losses: string | null }> {
    const body = JSON.stringify({ game, format });
    return this.connection.request('export', { method: 'POST', body }, async (reply) => ({
      file: await reply.blob(),
      losses: reply.headers.get('Fivefold-Losses'),
    }));
  }

  private call<Answer>(
    method: string,
    path: string,
    request?: object,
    signal?: AbortSignal,
  ): Promise<Answer> {
    const init = { method, body: JSON.stringify(request), signal };
    return this.connection.request(path, init, (reply) => reply.json());
  }

  private stream<Progress, Answer>(
    path: string,
    request: object,
    signal: AbortSignal,
    report?: Report<Progress>,
  ): Promise<Answer> {
    const init = { method: 'POST', body: JSON.stringify(request), signal };
    return this.connection.request(path, init, (reply) =>
      readStream<Progress, Answer>(reply, (progress) => signal.aborted || report?.(progress)),
    );
  }
}
