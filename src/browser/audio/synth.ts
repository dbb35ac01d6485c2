// Turns written notes into samples. A rendered loop plays with no timer, and joins up to the sample.

export const SAMPLE_RATE = 22_050;
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.12;
const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** The strength of each harmonic, and how fast a note dies away. */
const TIMBRES = {
  bell: { harmonics: [1, 0.3, 0.06, 0.12], decay: 2.6 },
  harp: { harmonics: [1, 0.4, 0.12], decay: 2 },
  reed: { harmonics: [1, 0.12, 0.3, 0, 0.14], decay: 3 },
  tap: { harmonics: [1, 0.5], decay: 38 },
};

export interface Voice {
  timbre: keyof typeof TIMBRES;
  gain: number;
  /** Such as `C5 F#4*0.5 -*2`: a pitch or `-` for a rest, then its beats unless it is one. */
  notes: string;
}

export interface Phrase {
  secondsPerBeat: number;
  voices: Voice[];
}

function frequencyOf(pitch: string): number {
  const semitones = SEMITONES[pitch[0]] + (pitch[1] === '#' ? 1 : 0) + 12 * Number(pitch.at(-1));
  return 440 * 2 ** ((semitones - 57) / 12);
}

function renderNote(timbre: Voice['timbre'], pitch: string, seconds: number): Float32Array {
  const { harmonics, decay } = TIMBRES[timbre];
  const samples = new Float32Array(Math.round((seconds + RELEASE_SECONDS) * SAMPLE_RATE));
  harmonics.forEach((strength, index) => {
    const step = (2 * Math.PI * frequencyOf(pitch) * (index + 1)) / SAMPLE_RATE;
    if (step >= Math.PI) return;
    // A damped sine by recurrence, which is many times cheaper than calling sin and exp for each sample.
    const damping = Math.exp((-decay * (1 + index / 2)) / SAMPLE_RATE);
    const feedback = 2 * damping * Math.cos(step);
    let current = 0;
    let previous = (-strength * Math.sin(step)) / damping;
    for (let at = 0; at < samples.length; at++) {
      samples[at] += current;
      const next = feedback * current - damping * damping * previous;
      previous = current;
      current = next;
    }
  });
  return samples.map(
    (sample, at) =>
      sample *
      Math.min(
        1,
        at / (ATTACK_SECONDS * SAMPLE_RATE),
        (samples.length - 1 - at) / (RELEASE_SECONDS * SAMPLE_RATE),
      ),
  );
}

/** Plays the phrases one after another. In a loop, the last notes ring on into the start. */
export function render(phrases: readonly Phrase[], loop: boolean): Float32Array<ArrayBuffer> {
  const sounds = new Map<string, Float32Array>();
  const placed: { sound: Float32Array; gain: number; start: number }[] = [];
  let end = 0;
  for (const { secondsPerBeat, voices } of phrases) {
    const start = end;
    for (const { timbre, gain, notes } of voices) {
      let time = start;
      for (const note of notes.trim().split(/[\s|]+/)) {
        const [pitch, beats = 1] = note.split('*');
        const seconds = +beats * secondsPerBeat;
        if (pitch !== '-') {
          const name = `${timbre} ${pitch} ${seconds}`;
          const sound = sounds.get(name) ?? renderNote(timbre, pitch, seconds);
          sounds.set(name, sound);
          placed.push({ sound, gain, start: Math.round(time * SAMPLE_RATE) });
        }
        time += seconds;
      }
      end = Math.max(end, time);
    }
  }

  const samples = new Float32Array(Math.round((end + (loop ? 0 : RELEASE_SECONDS)) * SAMPLE_RATE));
  for (const { sound, gain, start } of placed) {
    for (let at = 0; at < sound.length; at++) samples[(start + at) % samples.length] += gain * sound[at];
  }
  return samples;
}
