// Text files in the encodings that people save them in, which the browser decodes for us.

import { test } from "node:test";
import { state } from "./support/journal.js";
import { convert } from "./support/native.js";
import { Tab, until } from "./support/tab.js";

const CYRILLIC_X = "х";
/** @type {Record<string, (line: string) => Buffer>} */
const ENCODINGS = {
  "UTF-8": (line) => Buffer.from(line),
  "Windows-1251": (line) => Buffer.from(line.replaceAll(CYRILLIC_X, "\xF5"), "latin1"),
  "UTF-16 with a mark": (line) => Buffer.from(`\uFEFF${line}\r\n`, "utf16le").swap16(),
  "UTF-16 with none": (line) => Buffer.from(line.replaceAll(CYRILLIC_X, "x"), "utf16le"),
};

test("a maze is read in every encoding", async (t) => {
  const tab = await Tab.open(t, "#bug");
  for (const [index, [name, encode]] of Object.entries(ENCODINGS).entries()) {
    const line = `${5 + index}х9|2х2`;
    await tab.page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "maze.txt"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [...encode(line)],
    );
    await until(`${name} is read`, async () => {
      return convert("line", (await state(tab, "bug"))?.maze ?? "5x5") === line;
    });
  }
});
