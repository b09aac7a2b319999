import { Refusal } from '../refusal';
import type { Call, Order, Port, Reply, Setup } from './messages';

export interface Thread extends Port<Order, Reply> {
  onFailure(take: (error: Error) => void): void;
  /** Under Node, only a worker at work keeps the process alive. */
  setBusy?(isBusy: boolean): void;
  end(): void;
}

interface Wait {
  resolve(result: unknown): void;
  reject(error: Error): void;
  report?(progress: unknown): void;
}

/** An engine in a worker, which takes its calls in turn. */
export class EngineWorker {
  /** The calls that have been neither answered nor aborted. */
  load = 0;
  readonly ready: Promise<void>;
  private stopFlag: Uint8Array | null = null;
  private queue: Promise<unknown>;
  private wait: Wait | null = null;
  private failure: Error | null = null;

  constructor(
    private readonly thread: Thread,
    setup: Setup,
  ) {
    thread.listen((reply) => {
      if ('progress' in reply) this.wait?.report?.(reply.progress);
      else if ('error' in reply) this.wait?.reject(new Refusal(reply.cause, reply.error));
      else this.wait?.resolve(reply.result);
    });
    thread.onFailure((error) => this.close(error));
    this.ready = this.order({ setup }).then((flag) => {
      this.stopFlag = flag as Uint8Array | null;
    });
    this.queue = this.ready.catch((error) => this.close(error));
  }

  get isClosed(): boolean {
    return this.failure !== null;
  }

  /** An abort rejects at once, and the engine stops within moments. */
  async call(
    call: Call,
    abort?: AbortSignal,
    report?: (progress: never) => void,
  ): Promise<unknown> {
    abort?.throwIfAborted();
    const turn = this.queue.then(() => this.run(call, abort, report as Wait['report']));
    this.queue = turn.catch(() => {});
    let giveUp = (): void => {};
    const aborted = new Promise((_, reject) => {
      giveUp = () => {
        this.load--;
        reject(abort?.reason);
      };
    });
    this.load++;
    abort?.addEventListener('abort', giveUp);
    try {
      return await Promise.race([turn, aborted]);
    } finally {
      abort?.removeEventListener('abort', giveUp);
      if (!abort?.aborted) this.load--;
    }
  }

  close(reason = new Error('the engine is closed')): void {
    this.failure ??= reason;
    this.wait?.reject(this.failure);
    this.thread.end();
  }

  private async run(call: Call, abort?: AbortSignal, report?: Wait['report']): Promise<unknown> {
    abort?.throwIfAborted();
    const { stopFlag } = this;
    const lifeline = abort && !stopFlag ? URL.createObjectURL(new Blob()) : undefined;
    const stop = (): void => {
      if (stopFlag) Atomics.store(stopFlag, 0, 1);
      if (lifeline) URL.revokeObjectURL(lifeline);
    };
    if (stopFlag) Atomics.store(stopFlag, 0, 0);
    abort?.addEventListener('abort', stop);
    try {
      return await this.order(
        { call: { ...call, lifeline } },
        (progress) => abort?.aborted || report?.(progress),
      );
    } finally {
      abort?.removeEventListener('abort', stop);
      stop();
    }
  }

  private async order(order: Order, report?: Wait['report']): Promise<unknown> {
    if (this.failure) throw this.failure;
    this.thread.setBusy?.(true);
    try {
      return await new Promise((resolve, reject) => {
        this.wait = { resolve, reject, report };
        this.thread.send(order);
      });
    } finally {
      this.wait = null;
      this.thread.setBusy?.(false);
    }
  }
}
