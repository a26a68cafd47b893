// Appended to the bindings that wasm-bindgen writes for the worker.

const started = wasm_bindgen({ module_or_path: "{{worker.wasm}}" }).then((exports) => (parts.exports = exports));

// The page hears a failure as a null reply.
onmessage = (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  const answer = started.then(() => wasm_bindgen.answer(data, Math.random() * 2 ** 32));
  void answer.catch(() => null).then((reply) => postMessage(reply));
};
