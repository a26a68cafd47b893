/** What wasm-bindgen defines ahead of boot.js. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  start(worker: string): void;
};
