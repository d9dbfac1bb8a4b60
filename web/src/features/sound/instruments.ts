/** Two synthesised instruments, from which every sound is made. Times are in seconds. */

const SILENCE = 0.0001;
const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Rises to `level` and dies away, so that a sound neither starts nor ends with a click. */
function envelope(out: AudioNode, at: number, rise: number, length: number, level: number) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(level, at + rise);
  node.gain.exponentialRampToValueAtTime(SILENCE, at + length);
  node.connect(out);
  return node;
}

function noise(context: BaseAudioContext): AudioBuffer {
  let buffer = noiseBuffers.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() - 0.5;
    noiseBuffers.set(context, buffer);
  }
  return buffer;
}

interface Brush {
  /** The pitch of the hiss glides between these, in hertz. */
  from: number;
  to: number;
  rise: number;
  length: number;
  level: number;
}

/** Paper on felt. Each stroke uses another stretch of noise, so no two cards sound the same. */
export function brush(out: AudioNode, at: number, { from, to, rise, length, level }: Brush): void {
  const { context } = out;
  const source = new AudioBufferSourceNode(context, { buffer: noise(context), loop: true });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: from, Q: 0.9 });
  const muffle = new BiquadFilterNode(context, { type: "lowpass", frequency: 4200 });
  band.frequency.setValueAtTime(from, at);
  band.frequency.exponentialRampToValueAtTime(to, at + length);
  source
    .connect(band)
    .connect(muffle)
    .connect(envelope(out, at, rise, length, level));
  source.start(at, Math.random());
  source.stop(at + length);
}

/** Each overtone's multiple of the pitch, and its share of the level and of the length. */
const OVERTONES = [
  [1, 1, 1],
  [2, 0.28, 0.55],
  [4, 0.08, 0.2],
] as const;

/** A struck bar, like a marimba's. `note` is a MIDI number: 69 is the A at 440 Hz. */
export function chime(out: AudioNode, at: number, note: number, length: number, level: number) {
  const pitch = 440 * 2 ** ((note - 69) / 12);
  for (const [multiple, loudness, lasting] of OVERTONES) {
    const tone = new OscillatorNode(out.context, { frequency: pitch * multiple });
    tone.connect(envelope(out, at, 0.006, length * lasting, level * loudness));
    tone.start(at);
    tone.stop(at + length * lasting);
  }
}
