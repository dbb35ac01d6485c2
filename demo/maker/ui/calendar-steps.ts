// A calendar's dates, and what is behind each door.
import { html, type TemplateResult } from 'lit';
import { daysAfter } from '../../../src/components/tinsel-calendar/dates.js';
import { isEmpty, MOST_DOORS, NO_PRIZE, type Design, type Prize } from '../design.js';
import { LANGUAGE, t } from '../language.js';
import { dateProblem } from '../problems.js';
import type { Editor } from '../designs/editor.js';
import { checkbox, choices, field, menu, step } from './fields.js';
import './list-import.js';
import { renderPrize } from './prize-fields.js';
import { timeZoneMenu } from './time-zone.js';

export interface DoorChoice {
  door: number;
  choose: (door: number) => void;
}

const DAY = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: 'full', timeZone: 'UTC' });
const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

function withDoor({ doors }: Design, door: number, changes: Partial<Prize>): Prize[] {
  return upTo(Math.max(doors.length, door)).map((number) => ({
    ...(doors[number - 1] ?? NO_PRIZE),
    ...(number === door && changes),
  }));
}

/** A countdown is to a day, and its owner should not have to count back from it. */
function lastDoorHint({ starts, doorCount }: Design): string | undefined {
  if (!/^\d{4}-/.test(starts)) return undefined;
  return t('The last door opens on {date}.', {
    date: DAY.format(new Date(daysAfter(starts, doorCount - 1))),
  });
}

export function renderDatesStep(editor: Editor): TemplateResult {
  const { design, change } = editor;
  return step(
    t('The dates'),
    field(t('The first door opens on'), design.starts, (starts) => change({ starts }), {
      type: 'date',
      problem: dateProblem(design, 'calendar'),
      hint:
        design.scene === 'winter' ? t('Leave it empty for 1 December, every year.') : lastDoorHint(design),
    }),
    menu(
      t('Number of doors'),
      upTo(MOST_DOORS).map((count) => [`${count}`, `${count}`]),
      `${design.doorCount}`,
      (count) => change({ doorCount: Number(count) }),
    ),
    timeZoneMenu(t('Doors open at midnight in'), editor),
    checkbox(t('Scatter the doors'), design.shuffle, (shuffle) => change({ shuffle })),
  );
}

export function renderDoorsStep(editor: Editor, { door, choose }: DoorChoice): TemplateResult {
  const { doors, doorCount } = editor.design;
  const tick = html`<i class="tick" role="img" aria-label=${t('Filled')}>✓</i>`;
  return step(
    t('Behind the doors'),
    html`<maker-list .editor=${editor}></maker-list>`,
    html`<div class="doors">
      ${choices(
        t('Door'),
        upTo(doorCount).map((number) => [number, `${number}`, isEmpty(doors[number - 1]) ? '' : tick]),
        door,
        choose,
      )}
    </div>`,
    html`<h3>${t('Door {door}', { door })}</h3>`,
    renderPrize(editor, doors[door - 1] ?? NO_PRIZE, (changes) => ({
      doors: withDoor(editor.design, door, changes),
    })),
  );
}
