import { settings } from './settings';

/** Hertz, and the seconds until it starts and that it lasts. */
type Note = readonly [pitch: number, start: number, length: number];

const SOUNDS = {
  move: [[240, 0, 0.08]],
  capture: [
    [320, 0, 0.06],
    [180, 0.05, 0.11],
  ],
  check: [
    [240, 0, 0.08],
    [660, 0.05, 0.18],
  ],
  refused: [[130, 0, 0.16]],
  offer: [
    [587, 0, 0.14],
    [784, 0.12, 0.22],
  ],
  won: [
    [523, 0.1, 0.2],
    [659, 0.23, 0.2],
    [784, 0.36, 0.45],
  ],
  ended: [
    [392, 0.1, 0.25],
    [294, 0.3, 0.45],
  ],
} satisfies Record<string, Note[]>;

const LOUDNESS = 0.25;
const SILENCE = 0.001;

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof SOUNDS): void {
  if (!settings.value.sound) {
    return;
  }
  audio ??= new AudioContext();
  // A browser keeps a page quiet until it has been touched.
  void audio.resume();
  for (const [pitch, start, length] of SOUNDS[name]) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(LOUDNESS, from).exponentialRampToValueAtTime(SILENCE, from + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}
