// Sound through WebAudio, which a browser allows only once the player has touched the page.

/** A running context keeps the sound device and a thread awake, so it rests after this silence. */
const REST_AFTER_MS = 5000;
/** A sound that could not start within this time no longer matches the picture. */
const STALE_AFTER_MS = 500;

/** @type {AudioContext | undefined} */
let context;
let restTimer = 0;
let busyUntil = 0;

/**
 * @param {Int16Array} samples
 * @param {number} rate
 */
export function play(samples, rate) {
  if (!context || samples.length === 0) return;
  const buffer = context.createBuffer(1, samples.length, rate);
  const channel = buffer.getChannelData(0);
  samples.forEach((sample, index) => (channel[index] = sample / 32768));
  const source = new AudioBufferSourceNode(context, { buffer });
  const asked = performance.now();
  stayAwake(context, 1000 * buffer.duration).then(() => {
    if (performance.now() - asked > STALE_AFTER_MS) return;
    source.connect(source.context.destination);
    source.start();
  });
}

/**
 * @param {AudioContext} audio
 * @param {number} milliseconds
 */
function stayAwake(audio, milliseconds) {
  busyUntil = Math.max(busyUntil, performance.now() + milliseconds);
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => audio.suspend(), busyUntil - performance.now() + REST_AFTER_MS);
  // With no sound device, the game goes on in silence.
  return audio.resume().catch(() => {});
}

export function unlock() {
  if (navigator.userActivation?.isActive === false || !window.AudioContext) return;
  // After a phone call or another app's sound, iOS may refuse for good to resume the old one.
  if (context && String(context.state) === "interrupted") {
    context.close().catch(() => {});
    context = undefined;
  }
  context ??= new AudioContext();
  stayAwake(context, 0);
}

// Capturing comes before the game sees the gesture, so that the very first click is heard.
for (const type of ["pointerdown", "pointerup", "touchend", "keydown"])
  addEventListener(type, unlock, { capture: true });
