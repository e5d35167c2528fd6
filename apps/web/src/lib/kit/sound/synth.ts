import type { Note } from './cues.ts';

const ATTACK_SECONDS = 0.004;
const SILENT = 0.0005;

/** Returns a function that plays notes into `destination`, starting now. */
export function createSynth(destination: AudioNode): (notes: readonly Note[]) => void {
  const { context } = destination;
  // However many cues overlap, this curve keeps the sum short of full scale.
  const curve = Float32Array.from({ length: 257 }, (_, i) => 0.9 * Math.tanh((i - 128) / 32));
  const output = new GainNode(context, { gain: 0.25 });
  output.connect(new WaveShaperNode(context, { curve })).connect(destination);

  // A faint echo stands in for reverb, and takes far less CPU than a convolver.
  const echo = new DelayNode(context, { delayTime: 0.13 });
  output
    .connect(echo)
    .connect(new GainNode(context, { gain: 0.7 }))
    .connect(output);

  return (notes) => {
    const now = context.currentTime;
    for (const { timbre, hertz, at, seconds, gain, bend, attack = ATTACK_SECONDS } of notes) {
      for (const [ratio, share] of timbre) {
        const start = now + at;
        // High partials die first, as they do on a string or a bell.
        const end = start + seconds / Math.sqrt(ratio);
        const frequency = hertz * ratio;
        const tone = new OscillatorNode(context, { frequency });
        if (bend !== 1)
          tone.frequency
            .setValueAtTime(frequency, start)
            .exponentialRampToValueAtTime(frequency * bend, end);
        const envelope = new GainNode(context, { gain: 0 });
        envelope.gain
          .setValueAtTime(0, start)
          .linearRampToValueAtTime(gain * share, start + attack)
          .exponentialRampToValueAtTime(SILENT, end);
        tone.connect(envelope).connect(output);
        tone.start(start);
        tone.stop(end);
      }
    }
  };
}
