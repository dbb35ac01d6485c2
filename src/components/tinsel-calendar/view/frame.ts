// The calendar's two screens: all the doors, and one open door.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { SCENES } from '../../../scenes/table.js';
import { renderArt, renderParticles, renderSky } from '../../../shell/ui/landscape.js';
import { MORE_CUE } from '../../../shell/ui/overflow.js';
import { button, replaceText, iconButton, ICONS } from '../../../shell/ui/widgets.js';
import type { Door } from '../config.js';
import { daysBetween } from '../dates.js';
import { renderTree, type DoorTreeView } from './door-tree.js';
import { lockedText, renderDoors, type DoorsView } from './doors.js';

const LINK_ICON =
  'M10 14a4 4 0 0 0 5.7 0l3.2-3.2a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.2 3.2a4 4 0 0 0 5.7 5.7l1.2-1.2';

const FIREWORKS = html`<div class="fireworks" aria-hidden="true"><i></i><i></i><i></i><i></i></div>`;

export interface Opened {
  door: number;
  /** A door that was won shows its content, until the visitor asks to play again. */
  showsGame: boolean;
  isAgain?: boolean;
}

export interface CalendarView extends DoorTreeView, DoorsView {
  opened?: Opened;
  /** Whether the host has given the open door a game. */
  hasOwnGame: boolean;
  /** The locked door that was last pressed. */
  triedDoor?: number;
  /** What to say of the link that keeps the doors, and whether its dialog is open. */
  linkNote: string;
  showsLink: boolean;
}

export interface CalendarActions {
  press: (door: Door) => void;
  close: () => void;
  playAgain: () => void;
  openLink: () => void;
}

function renderRoom(view: CalendarView, opened: Opened, actions: CalendarActions): TemplateResult {
  const { t } = view.translator;
  const { door, showsGame } = opened;
  const { topper } = view.look.scene;
  const game = view.hasOwnGame
    ? html`<slot name="game-${door}"></slot>`
    : renderTree(view, door, opened.isAgain);
  const prize = html`<div class="card" part="card" tabindex="-1" dir="auto">
    <p class="heading">${t('door', { door })}</p>
    <div class="content"><slot name="door-${door}"></slot></div>
    ${MORE_CUE}
    <div class="actions">${button('again', t('playAgain'), actions.playAgain)}</div>
  </div>`;
  return html`<div class="inside" role="group" aria-label=${t('door', { door })}>
    ${showsGame ? game : [topper ? html`<svg class="art topper" viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">${renderArt(topper)}</svg>` : nothing, prize]}
  </div>`;
}

/** Outside Advent, nobody knows by heart when the last door opens. */
function summaryOf({ calendar, doors, translator: { t } }: CalendarView, count: number): string {
  const lit = t('doorsLit', { count, total: doors.length });
  const days = daysBetween(calendar.today, doors[doors.length - 1].date);
  const isCountdown = 'calendarTitle' in SCENES[calendar.config.scene].words;
  return isCountdown && days > 0 ? `${t('daysToGo', { count: days })} · ${lit}` : lit;
}

export function renderCalendar(view: CalendarView, actions: CalendarActions): TemplateResult {
  const { calendar, doors, opened, translator, triedDoor, look } = view;
  const { scene } = look;
  const { t } = translator;
  const tried = doors.find(({ door }) => door === triedDoor);
  const count = doors.filter(({ status }) => status === 'won').length;
  const note = opened || view.showsLink || tried ? '' : view.linkNote;
  const isComplete = count === doors.length;
  return html`<div
    class="scene ${isComplete ? 'complete' : ''}"
    ?inert=${view.showsLink}
    .style=${`--_lit:${scene.bands && look.backdrop === 'none' ? count / doors.length : 0}`}
  >
    ${renderSky(scene)}
    <div class="top ${opened ? 'in-door' : ''}" dir="auto">
      ${opened ? iconButton('close', t('backToStreet'), ICONS.previous, actions.close) : nothing}
      <div class="title">
        <p class="heading" part="heading">${replaceText(calendar.config.label || t('calendarTitle'))}</p>
        <p class="summary">${replaceText(isComplete ? t('allLit') : summaryOf(view, count))}</p>
      </div>
      ${opened ? nothing : iconButton('link', t('keepDoors'), LINK_ICON, actions.openLink)}
    </div>
    ${note ? html`<p class="note" part="note" dir="auto" aria-hidden="true">${replaceText(note)}</p>` : nothing}
    ${opened ? keyed(opened.door, renderRoom(view, opened, actions)) : renderDoors(view, actions.press, tried)}
    ${isComplete && !opened ? (scene.finish === 'snow' ? FIREWORKS : renderParticles(scene)) : nothing}
    <p class="unseen" role="status">${replaceText(tried ? lockedText(translator, tried) : note)}</p>
  </div>`;
}
