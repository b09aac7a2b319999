import type { Answer, Call, Setup } from './messages';
import type { EngineModule, FileSystem, MakeModule } from './module';

/** Asking after a lifeline takes about a millisecond. */
const LIFELINE_MS = 30;

export interface Folders {
  data?: string;
  book?: string;
  proofs?: string;
}

/** A busy worker gets no messages, but it can still try a URL. */
function isRevoked(url: string): boolean {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  try {
    request.send();
    return false;
  } catch {
    return true;
  }
}

/** The WebAssembly module, whose calls hold their thread until they end. */
export class Core {
  /** Its one byte is raised to stop a call. */
  stopFlag: Uint8Array | null = null;
  private module!: EngineModule;
  private instance = 0;
  private lifeline: { url: string; isCut: boolean; nextLook: number } | null = null;

  static async load(
    make: MakeModule,
    setup: Setup,
    report: (progress: unknown) => void,
  ): Promise<Core> {
    const core = new Core();
    core.module = await make({
      asksStop: () => core.isStopped(),
      report: (text) => report(JSON.parse(text)),
      helpers: setup.threads > 1 ? setup.threads : 0,
      instantiateWasm(imports, take) {
        void WebAssembly.instantiate(setup.code, imports).then((made) => take(made, setup.code));
        return {};
      },
    });
    core.instance = core.module._fivefold_new();
    if (setup.sharesMemory)
      core.stopFlag = new Uint8Array(core.module.HEAPU8.buffer, core.instance, 1);
    else if ('SharedArrayBuffer' in globalThis)
      core.stopFlag = new Uint8Array(new SharedArrayBuffer(1));
    return core;
  }

  get files(): FileSystem {
    return this.module.FS;
  }

  /** Under Node, shows a real folder at a path of the module. */
  mount(root: string, path: string): void {
    this.files.mkdirTree(path);
    this.files.mount(this.module.NODEFS, { root }, path);
  }

  start({ threads, page }: Setup, folders: Folders): Answer {
    return this.ask('fivefold_start', JSON.stringify({ threads, page, ...folders }));
  }

  call({ operation, request, file, lifeline }: Call): Answer {
    const { module } = this;
    this.lifeline = lifeline
      ? { url: lifeline, isCut: false, nextLook: performance.now() + LIFELINE_MS }
      : null;
    const address = file ? module._malloc(file.length + 1) : 0;
    if (file && address === 0) return { error: 'out of memory', cause: 'other' };
    try {
      if (file) module.HEAPU8.set(file, address);
      return this.ask(
        'fivefold_call',
        operation,
        JSON.stringify(request),
        address,
        file?.length ?? 0,
      );
    } finally {
      module._free(address);
    }
  }

  mergeFindings(copy: string, book: string): Answer {
    return this.ask('fivefold_merge_findings', copy, book);
  }

  /** Texts go by the heap, since the stack is too small for a large one. */
  private ask(name: string, ...values: (string | number)[]): Answer {
    const { module } = this;
    const numbers = values.map((value) =>
      typeof value === 'string' ? module.stringToNewUTF8(value) : value,
    );
    try {
      return JSON.parse(module.ccall(name, 'string', [], [this.instance, ...numbers]));
    } finally {
      for (const [i, address] of numbers.entries())
        if (typeof values[i] === 'string') module._free(address);
    }
  }

  private isStopped(): boolean {
    const { stopFlag, lifeline } = this;
    if (stopFlag) return Atomics.load(stopFlag, 0) !== 0;
    if (lifeline && !lifeline.isCut && performance.now() >= lifeline.nextLook) {
      lifeline.isCut = isRevoked(lifeline.url);
      lifeline.nextLook = performance.now() + LIFELINE_MS;
    }
    return lifeline?.isCut ?? false;
  }
}
