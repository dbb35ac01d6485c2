import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isOpen, readHours } from '../../../demo/kiosk/hours.ts';

test('opening hours are read as people write them, or named where they are unclear', () => {
  for (const text of [
    '9-17:30',
    '09:00 – 17.30',
    '9am to 5:30 p.m.',
    '9h-17h30',
    '０９:００～１７:３０',
    '0900-1730',
  ])
    assert.deepEqual(readHours(text), [[540, 1050]], text);
  for (const text of ['9-5', '1-5pm']) assert.throws(() => readHours(text), /say am and pm/);
  for (const text of ['9', '9-25', 'Mon 9-17', '9-9', '9:70-17'])
    assert.throws(() => readHours(text), /such as 9:00-17:30/);
});

test('hours can have a break, or run through the night', () => {
  const openAt = (text) =>
    [1, 6, 9, 12, 14, 23].filter((hour) => isOpen(readHours(text), new Date(2027, 0, 1, hour)));
  assert.deepEqual(['9-12, 14-18', '22-6', ''].map(openAt), [
    [9, 14],
    [1, 23],
    [1, 6, 9, 12, 14, 23],
  ]);
});
