/** What wasm-bindgen defines ahead of boot.js. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  Computer: new (seed: number) => { answer(request: string): string };
};
