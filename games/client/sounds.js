// Quiet sounds, made in code so that there is nothing more to fetch.

const VOLUME = 0.12;
// The same sound twice within this many seconds would only be louder.
const REPEAT = 0.05;

// A note is [start, hertz, length, loudness, hertz to slide to]. Phone speakers give little below 250 Hz.
const NOTES = {
  move: [[0, 420, 0.07, 0.9, 260]],
  home: [[0, 784, 0.2, 0.6], [0.07, 1175, 0.3, 0.45]],
  refuse: [[0, 311, 0.12, 0.8], [0.11, 262, 0.18, 0.8]],
  win: [523, 659, 784, 1047, 1319].map((hertz, step) => [step * 0.11, hertz, 0.4 + step * 0.15, 0.55]),
};
// The rustle of a card: [hertz, length, loudness].
const RUSTLES = { move: [1500, 0.04, 0.6], turn: [2600, 0.12, 1] };

let audio;
const lastPlayed = {};

export function play(kind) {
  try {
    audio ??= new AudioContext();
    if (audio.state === "running") return sound(kind);
    // A browser may hold sound back until the next tap, and by then this one would be stale.
    const asked = performance.now();
    audio.resume().then(() => performance.now() - asked < 300 && sound(kind)).catch(() => {});
  } catch {
    // The game goes on in silence.
  }
}

function sound(kind) {
  const now = audio.currentTime;
  if (now - lastPlayed[kind] < REPEAT) return;
  lastPlayed[kind] = now;
  for (const [start, ...rest] of NOTES[kind] ?? []) note(now + start, ...rest);
  if (RUSTLES[kind]) rustle(now, ...RUSTLES[kind]);
}

function note(at, hertz, length, loudness, slideTo = hertz) {
  const tone = new OscillatorNode(audio, { type: "triangle" });
  tone.frequency.setValueAtTime(hertz, at).exponentialRampToValueAtTime(slideTo, at + length);
  tone.connect(envelope(at, length, loudness));
  tone.start(at);
  tone.stop(at + length);
}

function rustle(at, hertz, length, loudness) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
  noise.connect(filter).connect(envelope(at, length, loudness));
  noise.start(at);
}

// Rises and dies away smoothly, since a sudden edge is heard as a click.
function envelope(at, length, loudness) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(VOLUME * loudness, at + 0.006)
    .exponentialRampToValueAtTime(0.001, at + length);
  node.connect(audio.destination);
  return node;
}
