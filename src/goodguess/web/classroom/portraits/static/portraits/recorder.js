// Records a few seconds as the plain WAV that goodguess/classroom/voices.py takes.

const SECONDS = 5;
const RATE = 24000;
const SILENCE = 0.01;
const MARGIN_SECONDS = 0.25;

/**
 * Records until `stopped` settles or the time is up. Gives null if nothing was heard.
 * @param {() => void} started @param {Promise<unknown>} stopped
 */
export async function record(started, stopped) {
  const context = new AudioContext(); // Safari allows this only during the tap itself.
  /** @type {MediaStream | undefined} */
  let stream;
  /** @type {number[]} */
  const samples = [];
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    await context.audioWorklet.addModule(new URL("samples.js", import.meta.url).href);
    const tap = new AudioWorkletNode(context, "samples");
    tap.port.onmessage = ({ data }) => samples.push(...data);
    context.createMediaStreamSource(stream).connect(tap).connect(context.destination);
    await context.resume();
    started();
    await Promise.race([stopped, new Promise((done) => setTimeout(done, SECONDS * 1000))]);
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
    context.close();
  }
  const sound = trimmed(resampled(samples, context.sampleRate).slice(0, SECONDS * RATE));
  return sound.length ? wav(sound) : null;
}

/** Each new sample is the mean of those that it stands for. @param {number[]} samples @param {number} rate */
function resampled(samples, rate) {
  const step = rate / RATE;
  return Array.from({ length: Math.floor(samples.length / step) }, (_, index) => {
    const some = samples.slice(Math.floor(index * step), Math.ceil((index + 1) * step));
    return some.reduce((sum, each) => sum + each, 0) / some.length;
  });
}

/** Without the quiet at either end, and as loud as everybody else's. @param {number[]} samples */
function trimmed(samples) {
  const peak = samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  if (peak < SILENCE) return [];
  const loud = samples.map((each) => Math.abs(each) > peak / 20);
  const margin = MARGIN_SECONDS * RATE;
  const kept = samples.slice(Math.max(0, loud.indexOf(true) - margin), loud.lastIndexOf(true) + margin);
  return kept.map((each) => (0.9 * each) / peak);
}

/** @param {number[]} samples */
function wav(samples) {
  const size = 2 * samples.length;
  // The format is PCM in one channel, then the rate, bytes a second, bytes a sample and bits.
  const format = [Uint32Array.of(16), Uint16Array.of(1, 1), Uint32Array.of(RATE, 2 * RATE), Uint16Array.of(2, 16)];
  const data = Int16Array.from(samples, (each) => each * 32767);
  const parts = ["RIFF", Uint32Array.of(36 + size), "WAVEfmt ", ...format, "data", Uint32Array.of(size), data];
  return new Blob(parts, { type: "audio/wav" });
}
