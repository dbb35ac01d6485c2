// The tunes are rendered offline, and listened to by measurement.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { render, SAMPLE_RATE } from '#lib/browser/audio/synth.js';
import { TUNE } from '#lib/components/tetris-board/sounds.js';
import { CAROLS } from '#lib/components/xmas-tree-puzzle/music.js';
import { loadChunk } from '#lib/browser/lazy.js';
import { SCENES } from '#lib/scenes/table.js';

function strength(samples, seconds, midi) {
  const step = (2 * Math.PI * 440 * 2 ** ((midi - 69) / 12)) / SAMPLE_RATE;
  const window = samples.subarray(
    Math.round(seconds * SAMPLE_RATE),
    Math.round((seconds + 0.09) * SAMPLE_RATE),
  );
  return Math.hypot(
    ...[Math.sin, Math.cos].map((wave) =>
      window.reduce((sum, sample, at) => sum + sample * wave(step * at), 0),
    ),
  );
}

const MELODY_RANGE = Array.from({ length: 20 }, (_, index) => 71 + index);
const loudest = (samples, seconds) =>
  MELODY_RANGE.reduce((a, b) => (strength(samples, seconds, b) > strength(samples, seconds, a) ? b : a));

// The opening of each as it is known, in MIDI pitches and the beats on which they fall.
const OPENINGS = [
  [
    'Silent Night',
    CAROLS[0],
    [79, 81, 79, 76, 79, 81, 79, 76, 86, 86, 83, 84, 84, 79],
    [0, 1.5, 2, 3, 6, 7.5, 8, 9, 12, 14, 15, 18, 20, 21],
  ],
  [
    'We Wish You a Merry Christmas',
    CAROLS[1],
    [74, 79, 79, 81, 79, 78, 76, 76, 76, 81],
    [2, 3, 4, 4.5, 5, 5.5, 6, 7, 8, 9],
  ],
  ['the falling-block tune', TUNE[0], [74, 77, 81, 79, 77, 76, 79], [0, 3, 4, 6, 7, 8, 11]],
];

for (const [name, phrase, pitches, beats] of OPENINGS) {
  test(`${name} opens on the right pitches at the right times`, () => {
    const samples = render([phrase], true);
    assert.deepEqual(
      beats.map((beat) => loudest(samples, beat * phrase.secondsPerBeat + 0.06)),
      pitches,
    );
  });
}

const sceneTunes = {};
for (const [name, { art }] of Object.entries(SCENES)) {
  await loadChunk(art);
  if (name !== 'winter') sceneTunes[`the tune of ${name}`] = art.value.tune;
}

for (const [name, music] of Object.entries({ CAROLS, TUNE, ...sceneTunes })) {
  test(`${name} is audible, never clips, and loops with no click and its voices in step`, () => {
    for (const phrase of music)
      assert.equal(
        new Set(phrase.voices.map((voice) => render([{ ...phrase, voices: [voice] }], true).length)).size,
        1,
      );
    const samples = render(music, true);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    assert.ok(peak > 0.2 && peak < 0.9, `peak ${peak}`);
    const [a, b, c] = [samples.at(-2), samples.at(-1), samples[0]];
    assert.ok(Math.abs(c - 2 * b + a) < 0.002);
  });
}
