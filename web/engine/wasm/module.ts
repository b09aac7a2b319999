// What src/apps/wasm and Emscripten give.

export interface Stat {
  ino: number;
  mode: number;
  size: number;
  mtime: Date;
}

export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  mount(kind: unknown, options: { root: string }, path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rename(from: string, to: string): void;
  stat(path: string): Stat;
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

export interface EngineModule {
  FS: FileSystem;
  NODEFS: unknown;
  /** Another one after the memory has grown. */
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _fivefold_new(): number;
  ccall(name: string, returns: 'string', types: string[], values: number[]): string;
  stringToNewUTF8(text: string): number;
}

export interface Hooks {
  asksStop(): boolean;
  report(progress: string): void;
  /** Threads to start beforehand. */
  helpers: number;
  instantiateWasm(
    imports: WebAssembly.Imports,
    take: (instance: WebAssembly.Instance, code: WebAssembly.Module) => void,
  ): object;
}

export type MakeModule = (hooks: Hooks) => Promise<EngineModule>;
