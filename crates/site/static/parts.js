// Goes ahead of the bindings of the page and of the worker. Loads the parts that were split off their
// WebAssembly, when the program asks for one.

/** @type {Record<string, string[]>} The files of each part, those that it shares with others first. */
const PARTS = JSON.parse(`{{parts}}`);

/** @type {{ exports?: WebAssembly.Exports, loaded: Map<string, Promise<unknown>> }} */
const parts = { loaded: new Map() };

/** A part fills in its own places in the main module's memory and table. */
function loadFile(/** @type {string} */ file) {
  const instantiate = async () => {
    const bytes = await (await fetch(file)).arrayBuffer();
    return WebAssembly.instantiate(bytes, { __wasm_split: parts.exports ?? {} });
  };
  // A failure is forgotten, so that the next try fetches again.
  const loading = parts.loaded.get(file) ?? instantiate().catch((error) => (parts.loaded.delete(file), Promise.reject(error)));
  parts.loaded.set(file, loading);
  return loading;
}

/** What the main module imports. Each reports back through a function in its table. */
// oxlint-disable-next-line no-unused-vars -- The bindings use it.
const loaders = Object.fromEntries(
  Object.entries(PARTS).map(([name, files]) => [
    `__wasm_split_load_${name}`,
    async (/** @type {number} */ callback, /** @type {number} */ data) => {
      const worked = await Promise.all(files.map(loadFile)).then(() => true, () => false);
      const table = /** @type {WebAssembly.Table} */ (parts.exports?.__indirect_function_table);
      table.get(callback)(data, worked);
    },
  ]),
);
