// The program's translations, each of which is fetched when it is first wanted.

import * as program from "./program.js";

const page = document.documentElement;
/** @type {Map<string, string>} */
const fetched = new Map();
/** @type {Set<string>} */
const awaited = new Set();

/** @param {string} code as in gettext, such as pt_BR */
async function download(code) {
  const response = await fetch(new URL(`${code}.txt`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  fetched.set(code, await response.text());
}

/** Fetches the language that the page has guessed, for the first frame. If that fails, the program asks again. */
export async function prepare() {
  const code = page.lang.replace("-", "_");
  if (page.dataset.translations?.split(" ").includes(code)) await download(code).catch(console.warn);
}

/** Queues a translation if it is here. Otherwise the program is told how the download ends. @param {string} code */
export function queue(code) {
  const text = fetched.get(code);
  if (text !== undefined) {
    program.queue(text);
  } else if (!awaited.has(code)) {
    awaited.add(code);
    download(code)
      .finally(() => awaited.delete(code))
      .then(
        () => program.tell("language", code),
        () => program.tell("no-language", code),
      );
  }
  return text !== undefined;
}

/** Follows the program's language, and leaves the next visit's page a note of it. @param {string} tag such as pt-BR */
export function show(tag) {
  if (page.lang === tag) return;
  page.lang = tag;
  const key = `${page.dataset.program}:language`;
  try {
    if (tag === page.dataset.browserLanguage) localStorage.removeItem(key);
    else localStorage.setItem(key, tag);
  } catch {
    // With no note the page guesses from the browser, and the program corrects it.
  }
}
