// Loads the program and gives it the page. The Rust side of these calls is src/platform/web/page.rs.
//
// Of miniquad's gl.js only the WebGL bindings are used. Its event handlers miss the Command key,
// releases outside the window and phones' keyboards, and wait for frames that a hidden tab never gets.

import * as address from "./address.js";
import * as clipboard from "./clipboard.js";
import * as files from "./files.js";
import * as fullScreen from "./full-screen.js";
import "./gamepads.js";
import * as keyboard from "./keyboard.js";
import * as language from "./language.js";
import * as mirror from "./mirror.js";
import * as pictures from "./pictures.js";
import "./pointer.js";
import * as program from "./program.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import * as surface from "./surface.js";

const { bytesAt, textAt, queue } = program;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
reducedMotion.addEventListener("change", program.requestFrame);

// gl.js stops the page with a box for each thing that it misses, even depth textures, which we never use.
window.alert = console.info;

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const imports = {
  // These replace miniquad's own. With a scale of one, macroquad counts in physical pixels.
  dpi_scale: () => 1,
  setup_canvas_size: surface.fit,
  run_animation_loop: () => {},
  sapp_schedule_update: program.requestFrame,
  sapp_set_cursor_grab: () => {},
  // macroquad catches up with its clock step by step, which freezes the page when the date jumps.
  now: () => performance.now() / 1000,

  page_milliseconds: () => performance.now(),
  page_unix_seconds: () => Date.now() / 1000,
  page_seconds_ahead_of_utc: () => -60 * new Date().getTimezoneOffset(),
  page_random: Math.random,
  page_is_touch_first: () => matchMedia("(pointer: coarse)").matches,
  page_prefers_reduced_motion: () => reducedMotion.matches,
  page_density: () => surface.density,
  page_inset: (side) => surface.insets[side],
  page_wake_after: program.wakeAfter,
  page_request_work: program.requestWork,
  page_full_screen: fullScreen.state,
  page_set_full_screen: fullScreen.set,
  page_paste: clipboard.paste,
  page_type_at: keyboard.typeAt,
  page_expect_digits: keyboard.expectDigits,
  page_queue_locale: () => queue(navigator.language),
  page_queue_translation: (code, length) => language.queue(textAt(code, length)),
  page_queue_address: () => queue(location.href.split(/[?#]/)[0]),
  page_queue_link: () => queue(address.link()),
  page_queue_news: program.queueNews,
  page_queue_picture: pictures.queueAnswer,
  page_queued_length: program.queuedLength,
  page_take_queued: program.takeQueued,
  page_show: (title, titleLength, link, linkLength) => {
    address.show(textAt(link, linkLength), textAt(title, titleLength));
    mirror.setTitle(textAt(title, titleLength));
  },
  page_mirror: (json, length) => {
    mirror.show(JSON.parse(textAt(json, length)));
    address.setPopup(mirror.hasPopup());
  },
  page_announce: (text, length) => mirror.announce(textAt(text, length)),
  page_shrink_picture: (file, length, maxPixels) => pictures.shrink(bytesAt(file, length), maxPixels),
  page_play: (samples, count, rate) => sound.play(new Int16Array(wasm_memory.buffer, samples >>> 0, count), rate),
  page_queue_decoded: (bytes, length, label, labelLength) => {
    queue(new TextDecoder(textAt(label, labelLength)).decode(bytesAt(bytes, length)));
  },
  page_copy: (text, length) => clipboard.copy(textAt(text, length)),
  page_share: (text, length) => clipboard.share(textAt(text, length)),
  page_upload: (extensions, length, maxBytes) => files.upload(textAt(extensions, length).split(","), maxBytes),
  page_download: (name, nameLength, bytes, length) => files.download(textAt(name, nameLength), bytesAt(bytes, length)),
  page_is_storage_persistent: () => storage.isPersistent,
  page_ask_for_persistent_storage: storage.askToPersist,
  page_queue_item: (name, length) => {
    const item = storage.get(textAt(name, length));
    if (item) queue(item);
    return item !== null;
  },
  page_queue_item_names: () => queue(storage.names()),
  page_store: (name, nameLength, bytes, length) => {
    return storage.put(textAt(name, nameLength), bytes ? bytesAt(bytes, length) : null);
  },
};

/** Downloads the program, moving the progress bar. Any content type will do. */
async function download() {
  const response = await fetch(new URL("igroteka.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
  const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    progress.value += read.value.length;
  }
  return new Blob(chunks).arrayBuffer();
}

/** @param {WebAssembly.Module} module */
function start(module) {
  return program.start(module, { env: { ...importObject.env, ...imports } });
}

async function load() {
  const [module] = await Promise.all([download().then(WebAssembly.compile), language.prepare()]);
  // macroquad cannot rebuild its textures and shaders, so a new instance resumes from the saves.
  surface.canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    program.stop("no-graphics");
  });
  surface.canvas.addEventListener("webglcontextrestored", () => {
    storage.handOver();
    start(module);
  });
  await start(module);
  // Without a worker, as on a plain http address, all but offline play still works.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

if (surface.hasWebGL()) {
  load().catch((error) => {
    if (document.body.dataset.state === "loading") document.body.dataset.state = "not-loaded";
    console.error(error);
  });
} else {
  document.body.dataset.state = "no-webgl";
}
