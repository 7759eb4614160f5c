/** Text, or an element: its tag, its attributes and its children. */
type Tree = string | [string, Record<string, string>, Tree[]];

/** The player's files in base64, by path. In a list of changes, null is a file that was removed. */
type Files = Record<string, string>;
type FileChanges = Record<string, string | null>;

/** What the script says by itself. `text/web_page.py` words it. */
interface Words {
  cannotDownload: string;
  runtimeMissing: string;
  cannotStart: string;
  crashed: string;
  loadAgain: string;
  storageFull: string;
  storageRefused: string;
  downloadSave: string;
}

/** Pyodide comes from the first of `addresses` that has it, or else from the script `copy` beside the page. */
interface Runtime {
  addresses: string[];
  copy: string;
  hashes: Record<string, string>;
  lockInfo: import("pyodide").LockfileInfo;
}

/** What `export/page.py` puts in the page. The folders are those of this book's saves, and of earlier books'. */
interface Contents {
  runtime: Runtime;
  folder: string;
  earlierFolders: string[];
  words: Words;
  modules: string;
  book: string;
}

/** What the script asks of `app.py`. */
type AppRequest =
  | { kind: "open"; files: Files; hasUnstoredMoves: boolean }
  | { kind: "press"; control: string; values: Record<string, string[]> }
  | { kind: "download" }
  | { kind: "upload"; name: string; data: string };

/** Its answer. A part that is left out stays as it is, and an empty dialog is closed. */
interface Reply {
  files: FileChanges;
  language: string;
  words: Words;
  page?: Tree[];
  isNewTurn?: boolean;
  dialog?: Tree[];
  dice?: Tree[];
  status?: string;
  announcement?: string;
  focus?: string;
  download?: { name: string; data: string };
  failure?: string;
}

/** Set by the offline copy of Pyodide. */
declare var packedPyodide: Record<string, string> | undefined;
