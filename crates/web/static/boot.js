// Appended to the bindings that wasm-bindgen writes for the page.

async function boot() {
  if (typeof WebAssembly !== "object") {
    throw new Error("Noughts needs WebAssembly, which this browser lacks or has switched off.");
  }
  const program = "{{page.wasm}}";
  await wasm_bindgen({ module_or_path: program }).catch(() => {
    throw new Error("Noughts could not load its WebAssembly. Check the connection, then reload.");
  });

  // In the exported file the worker is a data: address, which a blob stands in for.
  const worker = "{{worker.js}}";
  wasm_bindgen.start(worker.startsWith("data:") ? URL.createObjectURL(await (await fetch(worker)).blob()) : worker);
  dispatchEvent(new Event("noughts-ready"));

  // Plain http has no service workers, and a browser may refuse them. The game plays without one.
  if (document.documentElement.dataset.edition !== "file") {
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
    navigator.serviceWorker?.controller?.postMessage(program);
  }
}

boot().catch((/** @type {Error} */ error) => dispatchEvent(new CustomEvent("noughts-failed", { detail: error.message })));
