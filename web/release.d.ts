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

/** Between head and tail, removed gave way to inserted. It is Go's work.Edit. */
interface Edit {
  head: string;
  removed: string;
  inserted: string;
  tail: string;
  pasted: boolean;
  composing: boolean;
  /** In milliseconds. */
  at: number;
}

/** internal/browser/action.go explains the kinds. */
interface Action {
  kind: "edit" | "leave" | "press" | "file" | "undo" | "redo" | "link" | "storage";
  target: string;
  edit?: Edit;
  file?: { name: string; size: number; others: number; bytes?: Uint8Array };
}

type Field = HTMLInputElement | HTMLTextAreaElement;

/** What web/boot offers the wasm, as the global slide2048. */
interface Shell {
  storageKey: string;
  /** Notes the focus, before the app replaces the first paint. */
  handOver(): void;
  /** Returns the actions so far, and sends later ones to the listener. */
  resume(listener: (action: Action) => void): Action[];
  /** Gives the focus back, once those actions have had their effect. */
  ready(): void;
  /** Sets a field's value to what follows the text's first character. */
  show(id: string, text: string): void;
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
