// Runs the page's `words.js` for the tests in `mod.rs`. It reads `{ code, messages, phrases, plain }` on standard input,
// and writes the text of each phrase, and each variant that no phrase reached.

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { runInNewContext } from "node:vm";

const { code, messages, phrases, plain } = await json(process.stdin);

const unreached = new Set();
function watch(id, pattern) {
  for (const choice of [pattern].flat().filter((piece) => piece.cases)) {
    for (const [key, variant] of Object.entries(choice.cases)) {
      const name = { id, key };
      // A default may be only for fractions, which no message is given.
      if (key !== choice.otherwise) unreached.add(name);
      watch(id, variant);
      Object.defineProperty(choice.cases, key, {
        get() {
          unreached.delete(name);
          return variant;
        },
      });
    }
  }
}
for (const [id, pattern] of Object.entries(messages)) watch(id, pattern);

// These still refuse bad options, as the real ones do.
class PlainList extends Intl.ListFormat {
  format = (items) => items.join("|");
}
class PlainDate extends Intl.DateTimeFormat {
  format = String;
}

const language = { code, direction: messages["language-direction"], words: [] };
const words = runInNewContext(`${readFileSync(new URL("../../../web/static/words.js", import.meta.url), "utf8")}; words`, {
  Intl: plain ? { __proto__: Intl, ListFormat: PlainList, DateTimeFormat: PlainDate } : Intl,
  early: { language, words: { json: () => messages }, others: [] },
  setup: { languages: [language] },
  matching: () => [],
  navigator: { languages: [] },
  document: { documentElement: {}, querySelector: () => null },
});
await words.start();

const texts = phrases.map((phrase) => words.say(JSON.stringify(phrase)));
console.log(JSON.stringify([texts, [...unreached].map(({ id, key }) => `${id} [${key}]`)]));
