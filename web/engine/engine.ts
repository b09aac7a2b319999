import type { ReadonlySignal } from '@preact/signals';
import type { Added, ExportFormat, GameDocument, Imported, Operations } from './types';

/** The operations that take and give JSON alone. */
export type Operation = Exclude<
  keyof Operations,
  'import' | 'export' | 'book/add' | 'book/export' | 'games/export'
>;
export type RequestOf<Op extends Operation> = Operations[Op]['request'];
export type ResultOf<Op extends Operation> = Operations[Op]['result'];
export type ProgressOf<Op extends Operation> = Operations[Op] extends { progress: infer Progress }
  ? Progress
  : never;

export interface Exported {
  file: Blob;
  losses: string | null;
}

/** All that the page knows of the engine, wherever that runs. */
export interface Engine {
  /** While it is not online, calls wait. */
  readonly state: ReadonlySignal<'online' | 'busy' | 'offline'>;

  /** Aborting stops a search. Rejects with a Refusal. */
  call<Op extends Operation>(
    operation: Op,
    request: RequestOf<Op>,
    abort?: AbortSignal,
    report?: (progress: ProgressOf<Op>) => void,
  ): Promise<ResultOf<Op>>;

  import(file: ArrayBuffer | string, options: Record<string, string>): Promise<Imported>;
  export(game: GameDocument, format: ExportFormat): Promise<Exported>;
  addToBook(file: ArrayBuffer | string, options: Record<string, string>): Promise<Added>;
  exportGames(): Promise<Exported>;
  exportBook(request: Operations['book/export']['request']): Promise<Exported>;
}
