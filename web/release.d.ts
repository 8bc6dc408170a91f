// What Go and JavaScript tell each other. internal/site writes a Release.

interface Asset {
  url: string;
  size?: number;
  integrity?: string;
}

interface Folder {
  name: string;
  assets: Asset[];
}

/** Served straight from web/, the page has only the wasm's URL. */
interface Release {
  version?: string;
  wasm: Asset;
  worker?: string;
  clang?: Folder;
  offline?: Asset[];
}

/** What boot.js offers the wasm, as the global slide2048. */
interface Shell {
  storageKey: string;
  storageBlocked: boolean;
  /** Returns the ids of the fields edited before the wasm ran, in order. */
  handOver(): string[];
  /** Gives the focus back, and tells whether Slide was pressed meanwhile. */
  resume(): boolean;
  clang?: Folder;
  compilerSize: number;
  compilerCache: string;
  hasCompiler(): Promise<boolean>;
  removeCompiler(): Promise<boolean>;
  newWorker(listener: (event: Event) => void): Worker;
}

/** From wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
