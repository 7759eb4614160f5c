// Loads Pyodide, checks it against its hashes, and starts the page's Python app in it.

import { unpack } from "./encoding.js";

const MODULES = "/play";
const BOOK = "/book.pickle";
// Four files, Pyodide and the app.
const STEPS = 6;

/** Pyodide's files could not be had, or are not the right ones. */
export class RuntimeUnavailable extends Error {}

/** @param {string} name */
function loadScript(name) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: name, onload: resolve, onerror: reject });
    document.head.append(script);
  });
}

/**
 * Fetch the first of some addresses whose contents have this hash.
 * @param {string[]} addresses
 * @param {string} integrity
 */
async function fetchVerified(addresses, integrity) {
  for (const address of addresses) {
    try {
      const response = await fetch(address, { integrity, credentials: "omit" });
      if (response.ok) return await response.blob();
    } catch {
      // The next address may have it.
    }
  }
  throw new RuntimeUnavailable();
}

/**
 * Give the address of a checked copy of one of Pyodide's files.
 * @param {Runtime} runtime
 * @param {string} name
 * @param {string} type
 */
async function runtimeFile(runtime, name, type) {
  const packed = globalThis.packedPyodide?.[name];
  const local = packed ? [URL.createObjectURL(await unpack(packed).blob())] : [];
  const addresses = [...local, ...runtime.addresses.map((folder) => folder + name)];
  const verified = await fetchVerified(addresses, runtime.hashes[name]);
  local.forEach(URL.revokeObjectURL);
  return URL.createObjectURL(new Blob([verified], { type }));
}

/**
 * @param {Runtime} runtime
 * @param {() => void} onStep
 */
async function runtimeFiles(runtime, onStep) {
  try {
    if (runtime.copy) await loadScript(runtime.copy);
    const files = [
      runtimeFile(runtime, "pyodide.mjs", "text/javascript"),
      runtimeFile(runtime, "pyodide.asm.mjs", "text/javascript"),
      runtimeFile(runtime, "pyodide.asm.wasm", "application/wasm"),
      runtimeFile(runtime, "python_stdlib.zip", "application/zip"),
    ];
    return await Promise.all(files.map((file) => file.finally(onStep)));
  } catch (cause) {
    throw new RuntimeUnavailable("Pyodide could not be loaded.", { cause });
  } finally {
    globalThis.packedPyodide = undefined;
  }
}

/**
 * @param {Runtime} runtime
 * @param {Promise<[Record<string, string>, ArrayBuffer]>} unpacked the text of each module, and the book
 * @param {() => void} onStep
 */
async function bootPyodide(runtime, unpacked, onStep) {
  const [files, [modules, book]] = await Promise.all([runtimeFiles(runtime, onStep), unpacked]);
  const [loader, glue, wasm, standardLibrary] = files;
  // Pyodide would wait for ever on WebAssembly that this browser cannot compile.
  if (!WebAssembly.validate(await (await fetch(wasm)).arrayBuffer())) throw new Error("Pyodide is not supported.");
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(loader);
  const pyodide = await loadPyodide({
    // Pyodide fetches its WebAssembly by adding a name to this. After "#", that leaves the checked copy's address.
    indexURL: `${wasm}#/`,
    createPyodideModule: (await import(glue)).default,
    stdLibURL: standardLibrary,
    lockFileContents: { info: runtime.lockInfo, packages: {} },
    fsInit: async (disk) => {
      for (const [name, text] of Object.entries(modules)) {
        const path = `${MODULES}/${name}`;
        disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        disk.writeFile(path, text);
      }
      disk.writeFile(BOOK, new Uint8Array(book));
    },
    env: { FATUM_HOME: "/home/player", PYTHONPATH: MODULES, PYTHONDONTWRITEBYTECODE: "1" },
  });
  files.forEach(URL.revokeObjectURL);
  return pyodide;
}

/**
 * Start the app, and give the function that asks it something.
 * @param {Contents} contents
 * @param {(share: number) => void} onProgress
 * @returns {Promise<(request: AppRequest) => Reply>}
 */
export async function startApp(contents, onProgress) {
  let steps = 0;
  const onStep = () => onProgress(++steps / STEPS);
  const unpacked = Promise.all([unpack(contents.modules).json(), unpack(contents.book).arrayBuffer()]);
  const pyodide = await bootPyodide(contents.runtime, unpacked, onStep);
  onStep();
  // The page is drawn once more before Python takes the thread.
  await new Promise((resolve) => setTimeout(resolve));
  const app = pyodide.pyimport("fatum_tui.web.app").start(BOOK);
  return (request) => JSON.parse(app.answer(JSON.stringify(request)));
}
