// Short synthesised sounds: the tunes of the terminal games.

import { recall, remember } from "./storage.js";

/** Each note is a pitch in hertz and a length in milliseconds. */
// biome-ignore format: a tune reads best on one line
const TUNES = {
  select: [[880, 35]],
  right: [[659, 80], [988, 140]],
  wrong: [[196, 120], [147, 200]],
  hurry: [[1175, 90], [1175, 90], [1175, 90]],
  level: [[523, 90], [659, 90], [784, 180]],
  win: [[523, 110], [659, 110], [784, 110], [1047, 400]],
  loss: [[392, 160], [330, 160], [262, 380]],
};
const VOLUME = 0.12;

/** @type {AudioContext | undefined} */
let audio;

export function isMuted() {
  return recall("muted") === true;
}

export function toggleMuted() {
  remember("muted", !isMuted());
}

/** @param {keyof typeof TUNES} tune */
export function playSound(tune) {
  if (isMuted()) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  let start = audio.currentTime;
  for (const [pitch, milliseconds] of TUNES[tune]) {
    const end = start + milliseconds / 1000;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    // A note that starts or stops at full volume clicks.
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
    volume.gain.linearRampToValueAtTime(0, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
    start = end;
  }
}
