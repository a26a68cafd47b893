// Appended to the bindings that wasm-bindgen writes for the worker.

const computer = wasm_bindgen({ module_or_path: "{{worker.wasm}}" }).then(
  () => new wasm_bindgen.Computer(Math.random() * 2 ** 32),
);

// The page hears a failure as a null reply.
onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
  computer.then((ready) => postMessage(ready.answer(data))).catch(() => postMessage(null));
};
