// Short ways to write music down.
import type { Phrase, Voice } from './synth.js';

/** Writes out an accompaniment from the names of its chords. */
export function accompany(chords: Record<string, string>, progression: string): string {
  return progression.replace(/\S+/g, (name) => chords[name]);
}

export function effect(
  timbre: Voice['timbre'],
  secondsPerBeat: number,
  notes: string,
  gain: number = 0.3,
): Phrase[] {
  return [{ secondsPerBeat, voices: [{ timbre, gain, notes }] }];
}
