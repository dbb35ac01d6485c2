// The doors, in the scene's picture or as flaps over the host's own.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Translator } from '../../../shell/i18n/translator.js';
import type { Look } from '../../../shell/ui/look.js';
import { replaceText } from '../../../shell/ui/widgets.js';
import type { CalendarConfig, Door } from '../config.js';
import { renderPicture, styleOf } from './picture.js';
import { orderFor, placesFor, type Box, type Place } from './places.js';

export interface DoorsView {
  calendar: CalendarConfig;
  doors: Door[];
  box: Box;
  translator: Translator;
  look: Look;
}

/** About what the heading takes. The places are shares of the picture, so it need not be exact. */
const TOP_BAR_PX = 60;
const SKY_ROWS = { picture: 0.8, flaps: 0.05 };
/** What each kind of door shows beside its number, in a box of 40. */
const FITTINGS = {
  locked: nothing,
  open: nothing,
  started: svg`<path class="curtain" d="M0 0h17Q14 14 0 24zM40 0H23q3 14 17 24z" />`,
  won: svg`<path class="tick" d="M15.5 8l3.5 3.5 6-7" />`,
};
const STATUS_NAMES = { open: 'doorOpen', started: 'doorStarted', won: 'doorWon' } as const;

export function lockedText({ t, day }: Translator, { door, date }: Door): string {
  return t('doorLocked', { door, day: day(date) });
}

function renderDoor(
  { translator, calendar }: DoorsView,
  door: Door,
  place: Place,
  press: (door: Door) => void,
): TemplateResult {
  const { t } = translator;
  const { status } = door;
  const isToday = door.date === calendar.today;
  const name =
    status === 'locked'
      ? lockedText(translator, door)
      : [t('door', { door: door.door }), isToday && t('doorToday'), t(STATUS_NAMES[status])]
          .filter(Boolean)
          .join(', ');
  return html`<button
    class="door ${status}"
    part="door"
    value=${door.door}
    aria-label=${name}
    aria-current=${isToday ? 'date' : nothing}
    aria-disabled=${status === 'locked' || nothing}
    .style=${styleOf(place)}
    @click=${() => press(door)}
  >
    <svg viewBox="0 0 40 40" preserveAspectRatio=${status === 'won' ? 'xMidYMin' : 'none'} aria-hidden="true">
      ${FITTINGS[status]}</svg
    ><b translate="no">${door.door}</b>
  </button>`;
}

/** It stands just above its door, since the calendar's own edges may be scrolled out of view. */
function renderNote(translator: Translator, door: Door, place: Place): TemplateResult {
  return html`<p class="note" part="note" dir="auto" aria-hidden="true" .style=${styleOf(place)}>
    ${replaceText(lockedText(translator, door))}
  </p>`;
}

/** The buttons are in date order wherever they stand, and that is the order for keys and screen readers. */
export function renderDoors(view: DoorsView, press: (door: Door) => void, tried?: Door): TemplateResult {
  const { calendar, doors, box, translator, look } = view;
  const bands = look.backdrop === 'none' ? look.scene.bands?.() : undefined;
  const kind = bands ? 'picture' : 'flaps';
  const layout = placesFor(doors.length, { ...box, height: box.height - TOP_BAR_PX }, SKY_ROWS[kind]);
  const places = orderFor(doors.length, calendar.isShuffled, calendar.seed).map(
    (index) => layout.places[index],
  );
  const lit = new Set(places.filter((_, index) => doors[index].status === 'won'));
  return html`<div
    class="doors in-${kind}"
    .style=${`min-height:${Math.floor(layout.leastHeight)}px;--_row:${100 * layout.rowHeight}%`}
  >
    ${bands ? renderPicture(bands, layout, lit) : nothing}
    ${doors.map((door, index) => renderDoor(view, door, places[index], press))}
    ${tried ? renderNote(translator, tried, places[tried.door - 1]) : nothing}
  </div>`;
}
