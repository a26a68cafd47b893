/** What wasm-bindgen defines ahead of boot.js. */
declare const wasm_bindgen: {
  (options: { module_or_path: Promise<Response> }): Promise<WebAssembly.Exports>;
  start(worker: string): Promise<void>;
};

/** What the site's build script writes into the first HTML. */
interface Setup {
  program: string;
  /** The first screen's markup, in pieces that a language's slots go between. */
  body: string[];
  languages: [Language, ...Language[]];
}

interface Language {
  code: string;
  /** Null if it is not offered in the menu. */
  name: string | null;
  direction: string;
  /** The addresses of the messages that the main module uses, and of the rest. */
  words: [string, string];
  title: string;
  notLoaded: string;
  noWebAssembly: string;
  slots: string[];
}

/** A message, as the words crate writes it. A number is the place of a value. */
type Pattern = string | (string | number | Shown | Choice)[];
type Shown = { show: number; capitalised: boolean; options: object };
type Choice = { on: number; cases: Record<string, Pattern>; otherwise: string };

/** As in src/phrase.rs. */
type Phrase = { id: string; values: Value[] };
type Value = { number: number } | { text: string } | { key: string } | { date: number } | { list: Phrase[] } | { phrase: Phrase };
