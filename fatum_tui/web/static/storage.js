// Keeps the player's files in IndexedDB. A book's files change together or not at all, and only from the revision
// that this tab last saw, so two tabs cannot damage a run.

const DATABASE = "fatum-tui";
const FILES = "files";
const REVISIONS = "revisions";
const SHARED_FILES = ["settings.json", "theme"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>}
 */
function completionOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

export class BrowserStorage {
  /** @type {IDBDatabase | undefined} */
  #database;
  #revision = 0;
  /** @type {FileChanges} */
  #unstored = {};
  #folder;
  #earlierFolders;

  /** @param {Contents} contents */
  constructor(contents) {
    this.#folder = contents.folder;
    this.#earlierFolders = contents.earlierFolders;
  }

  /** A save has changed since it was last stored. */
  get hasUnstoredMoves() {
    return Object.keys(this.#unstored).some((path) => path.endsWith(".fatum-save"));
  }

  /** @param {IDBTransactionMode} mode */
  async #transaction(mode) {
    const begin = (/** @type {IDBDatabase} */ database) =>
      database.transaction([FILES, REVISIONS], mode, { durability: "strict" });
    try {
      if (this.#database) return begin(this.#database);
    } catch {
      // The browser closes the connection when the site's data is cleared, or a phone has put the page to sleep.
    }
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => {
      for (const name of [FILES, REVISIONS]) opening.result.createObjectStore(name);
    };
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    this.#database = database;
    return begin(database);
  }

  /** Read this book's files, those of the books that it continues, and the settings. */
  async read() {
    const transaction = await this.#transaction("readonly");
    const store = transaction.objectStore(FILES);
    const folders = [this.#folder, ...this.#earlierFolders].map((name) => `saves/${name}`);
    const ranges = [...folders.map((start) => IDBKeyRange.bound(start, `${start}\uffff`)), ...SHARED_FILES];
    const [revision, found] = await Promise.all([
      resultOf(transaction.objectStore(REVISIONS).get(this.#folder)),
      Promise.all(ranges.map((range) => Promise.all([store.getAllKeys(range), store.getAll(range)].map(resultOf)))),
    ]);
    this.#revision = revision ?? 0;
    this.#unstored = {};
    /** @type {Files} */
    const files = {};
    for (const [paths, data] of found) {
      for (const [index, path] of paths.entries()) files[String(path)] = data[index];
    }
    return files;
  }

  /** Tell whether another tab has changed this book's files. */
  async isBehind() {
    const transaction = await this.#transaction("readonly");
    const revision = await resultOf(transaction.objectStore(REVISIONS).get(this.#folder));
    return revision !== undefined && revision !== this.#revision;
  }

  /**
   * Store these changes, with any that could not be stored before. Throws if the browser will not.
   * @param {FileChanges} changes
   * @param {Files} files all of them, in case the browser has cleared what it had
   * @returns {Promise<boolean>} false if another tab has got there first, and nothing was stored
   */
  async write(changes, files) {
    const earlier = this.#unstored;
    const pending = { ...earlier, ...changes };
    if (Object.keys(pending).length === 0) return true;
    this.#unstored = pending;
    const transaction = await this.#transaction("readwrite");
    const revisions = transaction.objectStore(REVISIONS);
    const stored = await resultOf(revisions.get(this.#folder));
    const isOwn = (/** @type {string} */ path) => path.startsWith(`saves/${this.#folder}`);
    const changesBook = Object.keys(pending).some(isOwn);
    if (changesBook && stored !== undefined && stored !== this.#revision) {
      this.#unstored = earlier;
      return false;
    }
    const lost = stored === undefined ? Object.entries(files).filter(([path]) => isOwn(path)) : [];
    const store = transaction.objectStore(FILES);
    try {
      for (const [path, data] of [...lost, ...Object.entries(pending)]) {
        if (data === null) store.delete(path);
        else store.put(data, path);
      }
      if (changesBook) revisions.put(this.#revision + 1, this.#folder);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await completionOf(transaction);
    if (changesBook) this.#revision += 1;
    this.#unstored = {};
    return true;
  }
}
