// Runs on the audio thread, and hands the microphone's samples to recorder.js.

registerProcessor(
  "samples",
  class extends AudioWorkletProcessor {
    /** @param {Float32Array[][]} inputs */
    process([[channel]]) {
      if (channel) this.port.postMessage(channel.slice());
      return true;
    }
  },
);
