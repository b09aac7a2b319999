import { fetchCode, startThread } from '../engine/wasm/browser';
import { createEngine, type EngineOptions, type Engine as Made } from './engine';

export { Refusal } from '../engine/refusal';
export type * from '../engine/types';
export type { CallOptions, EngineOptions, Operation, Request, Result } from './engine';
export type Engine = Made;

export const Engine = {
  create(options?: EngineOptions): Promise<Engine> {
    return createEngine(
      { canShareMemory: crossOriginIsolated, loadCode: fetchCode, startThread },
      options,
    );
  },
};
