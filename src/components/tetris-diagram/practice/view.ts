// The button that starts an exercise, and the board that plays it.
import { html, nothing, type TemplateResult } from 'lit';
import { GameError } from '../../../engine/errors.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { icon, replaceText } from '../../../shell/ui/widgets.js';
import { captionOf } from '../pages.js';
import type { DiagramView } from '../view.js';
import type { Exercise } from './exercise.js';
import type { Offer } from './practice.js';

/** An exercise that the reader has opened. One that was solved before opens on its last game. */
export type Opened = Offer & { exercise: Exercise };

/** The board's height for a stack of five rows or fewer, and what each further row adds. */
const LEAST_HEIGHT_PX = 460;
const ROW_PX = 22;
const TICK = 'M5 12.5l4.5 4.5L19 7.5';

/** While it isn't known whether there is an exercise, the button's room is kept, so that the page doesn't shift. */
export function renderOffer(
  { t }: Translator,
  offer: Offer | undefined,
  open: (opened: Opened) => void,
): unknown {
  const exercise = offer?.exercise;
  if (!offer || exercise === undefined) return html`<button class="spare" disabled>${t('tryIt')}</button>`;
  if (exercise instanceof GameError)
    return html`<p class="problem" part="error" lang="en">${replaceText(exercise.message)}</p>`;
  if (!exercise) return nothing;
  return html`<button
    class="offer"
    part="button practice ${offer.isSolved ? 'solved' : ''}"
    aria-label=${offer.isSolved ? `${t('solved')}. ${t('tryIt')}` : nothing}
    @click=${() => open({ ...offer, exercise })}
  >
    ${offer.isSolved ? icon(TICK) : nothing}${replaceText(t(offer.isSolved ? 'solved' : 'tryIt'))}
  </button>`;
}

export function renderBoard(
  { diagram, index }: DiagramView,
  { exercise, run, isSolved }: Opened,
): TemplateResult {
  const { goal, field, queue, hold, target, placements, clears } = exercise;
  const { pages, rows, theme, palette, label, streak } = diagram;
  const caption = [pages[index], ...run].map(captionOf).find(Boolean);
  return html`${caption ? html`<p class="task" part="comment" dir="auto">${replaceText(caption)}</p>` : nothing}
    <tetris-board
      id="practice"
      class="board"
      part="board"
      ?autostart=${!isSolved}
      controls="play touch hint autoplay settings"
      goal=${goal}
      field=${field || nothing}
      queue=${queue}
      hold=${hold || nothing}
      target=${target || nothing}
      placements=${placements || nothing}
      clears=${clears || nothing}
      streak=${streak > 1 ? streak : nothing}
      theme=${theme}
      palette=${palette}
      label=${label || nothing}
      .style=${`--_height:${LEAST_HEIGHT_PX + ROW_PX * Math.max(0, rows - 5)}px`}
    ></tetris-board>`;
}
