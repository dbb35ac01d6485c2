// A calendar's dates, and what is behind each door.
import { html, type TemplateResult } from 'lit';
import { MOST_DOORS, NO_PRIZE, type Design, type Prize } from '../design.js';
import { readDoorList } from '../door-list.js';
import type { Editor } from '../draft.js';
import { choices, field, hint, menu, step, type Choice } from './fields.js';
import { renderPrize } from './prize-fields.js';

export interface DoorChoice {
  door: number;
  choose: (door: number) => void;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

function withDoors({ doors }: Design, changes: (Partial<Prize> & { door: number })[]): Prize[] {
  return upTo(Math.max(doors.length, ...changes.map(({ door }) => door))).map((number) => {
    const { door, ...change } = changes.find(({ door }) => door === number) ?? { door: number };
    return { ...(doors[door - 1] ?? NO_PRIZE), ...change };
  });
}

export function renderDatesStep({ design, change }: Editor): TemplateResult {
  const zones = [...new Set([design.timeZone, ...Intl.supportedValuesOf('timeZone')])].filter(Boolean).sort();
  return step(
    'The dates',
    field('The first door opens on', design.starts, (starts) => change({ starts }), {
      type: 'date',
      hint: 'Leave it empty for 1 December, every year.',
    }),
    menu(
      'Number of doors',
      upTo(MOST_DOORS).map((count) => [`${count}`, `${count}`]),
      `${design.doorCount}`,
      (count) => change({ doorCount: Number(count) }),
    ),
    menu(
      'Doors open at midnight in',
      [
        ['', 'Each visitor’s own time zone'],
        ...zones.map((zone): Choice<string> => [zone, zone.replaceAll('_', ' ')]),
      ],
      design.timeZone,
      (timeZone) => change({ timeZone }),
    ),
  );
}

function fill(editor: Editor, event: SubmitEvent): void {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  editor.attempt(() => {
    const { design } = editor;
    const listed = readDoorList(new FormData(form).get('list') as string, design.doorCount);
    const doorCount = Math.max(design.doorCount, ...listed.map(({ door }) => door));
    const growth = doorCount > design.doorCount ? ` The calendar now has ${doorCount}.` : '';
    editor.replace(
      { doors: withDoors(design, listed), doorCount },
      `${listed.length === 1 ? '1 door is' : `${listed.length} doors are`} filled.${growth}`,
    );
  });
}

export function renderDoorsStep(editor: Editor, { door, choose }: DoorChoice): TemplateResult {
  const { doors, doorCount } = editor.design;
  const isFilled = (number: number): boolean => {
    const { text, picture, link } = doors[number - 1] ?? NO_PRIZE;
    return Boolean(text.trim() || picture || link.trim());
  };
  const tick = html`<i class="tick" role="img" aria-label="Filled">✓</i>`;
  return step(
    'Behind the doors',
    html`<details>
      <summary>Paste a list</summary>
      <form @submit=${(event: SubmitEvent) => fill(editor, event)}>
        <label class="field"
          ><span>One line for each door</span><textarea name="list" rows="6" dir="auto"></textarea>
        </label>
        ${hint('Or copy columns from a spreadsheet: the door’s number and its message, or the message and its link.')}
        <div class="row"><button>Fill the doors</button></div>
      </form>
    </details>`,
    html`<div class="doors">
      ${choices(
        'Door',
        upTo(doorCount).map((number) => [number, `${number}`, isFilled(number) ? tick : '']),
        door,
        choose,
      )}
    </div>`,
    html`<h3>Door ${door}</h3>`,
    renderPrize(editor, doors[door - 1] ?? NO_PRIZE, (changes) => ({
      doors: withDoors(editor.design, [{ ...changes, door }]),
    })),
  );
}
