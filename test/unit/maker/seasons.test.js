import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sceneOn } from '../../../demo/kiosk/seasons.js';

test('a kiosk that follows the date shows Christmas only at Christmas, in either hemisphere', () => {
  const days = ['01-06', '01-07', '02-28', '03-01', '05-31', '06-01', '08-31', '09-01', '11-30', '12-01'];
  const yearIn = (hemisphere) =>
    days.map((day) => sceneOn(new Date(`2027-${day}T12:00`), hemisphere)).join(' ');
  assert.equal(yearIn('north'), 'winter plain plain spring spring summer summer autumn autumn winter');
  assert.equal(yearIn('south'), 'winter summer summer autumn autumn plain plain spring spring winter');
});
