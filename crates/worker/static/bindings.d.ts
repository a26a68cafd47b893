/** What wasm-bindgen defines ahead of boot.js. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<WebAssembly.Exports>;
  answer(request: Uint8Array, seed: number): Promise<Uint8Array>;
};
