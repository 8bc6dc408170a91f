// What Go and JavaScript tell each other. internal/release/site writes a Release.

interface Asset {
  url: string;
  size?: number;
  integrity?: string;
}

interface Folder {
  name: string;
  assets: Asset[];
}

/** The C++ library is fetched only when a program needs it. */
type Compiler = Record<"clang" | "examiner" | "cpp", Folder>;

/** Served straight from web/, the page has only the wasm's URL. */
interface Release {
  version?: string;
  wasm: Asset;
  worker?: string;
  editor?: string;
  compiler?: Compiler;
  offline?: Asset[];
}

/** Between head and tail, removed gave way to inserted. It is Go's history.Edit. */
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

/** internal/page/browser/action.go explains the kinds. */
interface Action {
  kind: "edit" | "leave" | "press" | "file" | "uploads" | "undo" | "redo" | "link" | "storage" | "language";
  target: string;
  edit?: Edit;
  file?: { name: string; size: number; others: number; bytes?: Uint8Array };
}

/** A text box as it is on the screen, and as it was when it was first touched. */
interface DraftField {
  now: string;
  was: string;
}

/** What was typed while the page was loading. It is Go's work.Draft. */
interface Draft {
  text?: DraftField;
  output?: DraftField;
  source?: DraftField;
  grid?: string[];
  /** Pastes that only the app can place. */
  edits?: Action[];
}

/** A file of a class, and its path below what was chosen. */
interface Upload {
  path: string;
  file: File;
}

/** Compiled WebAssembly, by its URL. */
type Modules = Record<string, WebAssembly.Module>;

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Lines count from 1. */
interface Editor {
  text(): string;
  show(text: string): void;
  name(name: string, controlCharacter: string): void;
  /** Brings a line into view, and puts the caret there. */
  goTo(line: number): void;
  /** Brings a line into view, and moves neither the caret nor the page. */
  reveal(line: number): void;
  focus(): void;
  /** Types a character, or "Tab". */
  type(key: string): void;
  /** Marks the running line, or none for 0. */
  run(line: number): void;
  flag(flags: { line: number; isError: boolean; message: string }[]): void;
}

/** Makes an editor in host, which goes on from where the plain box is. */
type CreateEditor = (host: HTMLElement, box: HTMLTextAreaElement, onEdit: (edit: Edit) => void) => Editor;

/** What web/boot offers the wasm, as the global slide2048. */
interface Shell {
  storageKey: string;
  /** Returns its tag. */
  language(): string;
  /** Notes the focus, before the app replaces the first paint. */
  handOver(): void;
  /** Returns what has been typed so far, and the actions that have waited for the app. */
  takeEarlyWork(): { draft: Draft; actions: Action[] };
  /** Gives the focus back, and sends later actions to the listener. */
  ready(listener: (action: Action) => void): void;
  /** Sets a field's value to what follows the text's first character. */
  show(id: string, text: string): void;
  loadEditor(): Promise<void>;
  /** Is there once it has loaded. */
  editor?: Editor;
  /** The class's files that were last chosen. */
  uploads?: Upload[];
  hasCompiler: boolean;
  /** Counts the compiler's bytes. */
  measureCompiler(): Promise<{ stored: number; missing: number; missingCPP: number }>;
  removeCompiler(): Promise<unknown>;
  /** Tells other tabs that the stored compiler or the class has changed. */
  announce(): void;
  newWorker(listener: (event: Event) => void): Worker;
  readClass(): Promise<{ keys: string[]; texts: string[] }>;
  /**
   * Stores some records, or puts them in the place of all others.
   * It does nothing, and gives false, unless the stored class has this id.
   */
  writeClass(id: string, replaces: boolean, records: Record<string, string>): Promise<boolean>;
  /** Fills a table's body. The HTML has a NUL between its rows. */
  showRows(body: Element, html: string): void;
}

/** From wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** From web/worker/downloads.js. */
declare var downloads: {
  /** The host has no such file. */
  Gone: new (url: string) => Error;
  /** What came is not what the asset describes. */
  Damaged: new (url: string) => Error;
  fetch: typeof fetch;
  get(asset: Asset, cache: RequestCache, onProgress: (bytes: number) => void): Promise<ArrayBuffer>;
  /** Tries again after each of a few pauses. */
  patiently<T>(download: (attempt: number) => Promise<T>, isHopeless?: (error: unknown, attempt: number) => boolean): Promise<T>;
};
