// The panel beside the demonstration: the games to choose from, and the high scores.
import { html, nothing, type TemplateResult } from 'lit';
import { isShapeName } from '../../src/engine/tree/shapes.js';
import type { SceneName } from '../../src/scenes/table.js';
import { icon } from '../../src/shell/ui/widgets.js';
import { LANGUAGE_NAMES, type Language } from '../games.js';
import { shapePicture } from '../shape-pictures.js';
import { captionedButton, neighbourOf, PICTURES, stepper } from './buttons.js';
import { isListed, type Offer } from './offers.js';
import { textIn } from './scene.js';
import { formatValue, PERIODS, SHOWN, type Scores } from './scores.js';
import type { KioskSettings } from './settings.js';
import { TEXTS } from './text.js';

interface Lobby {
  settings: KioskSettings;
  scene: SceneName;
  language: Language;
  scores: Pick<Scores, 'top'>;
  offers: Offer[];
  /** The game that is being demonstrated, and whose list shows. */
  offer: Offer;
}

interface LobbyActions {
  play: (offer: Offer) => unknown;
  preview: (offer: Offer) => unknown;
  speak: (language: Language) => unknown;
  openStaff: () => unknown;
}

const BLOCKS = 'M2 13h6v6H2zM9 13h6v6H9zM16 13h6v6h-6zM9 6h6v6H9z';

function offerPicture(offer: Offer, scene: SceneName): TemplateResult {
  if (!isListed(offer)) return icon(offer.name === 'twoPlayers' ? PICTURES.people : PICTURES.robot);
  const { game, name, options } = offer;
  const shape = String(options.shape);
  const forDrawing = scene === 'winter' ? 'star' : 'tree';
  const path = game === 'tetris' ? BLOCKS : shapePicture(isShapeName(shape) ? shape : forDrawing, scene);
  return html`<svg
    class="picture"
    viewBox=${name === 'smallTree' ? '-10 -21 44 44' : '0 0 24 24'}
    aria-hidden="true"
  >
    <path d=${path} />
  </svg>`;
}

function renderLists({ language, scores, offer }: Lobby): TemplateResult {
  // The empty lists keep their room under the words, so that no button moves.
  const list = isListed(offer) ? offer.list : '';
  return html`<div class="lists ${list ? '' : 'unranked'}">
    ${list ? nothing : html`<p>${TEXTS[language].matchRules}</p>`}
    ${PERIODS.map((period) => {
      const top = scores.top(list, period);
      return html`<div>
        <h3>${TEXTS[language][period]}</h3>
        <ol>
          ${Array.from({ length: SHOWN }, (_, index) => top[index]).map(
            (score) =>
              html`<li>
                <b>${score?.initials}</b>${score ? formatValue(list, score.value, language) : '–'}
              </li>`,
          )}
        </ol>
      </div>`;
    })}
  </div>`;
}

export function renderLobby(lobby: Lobby, actions: LobbyActions): TemplateResult {
  const { settings, scene, language, offers, offer } = lobby;
  const text = textIn(language, scene);
  const listed: Offer[] = offers.filter(isListed);
  const showOther =
    listed.length > 1 ? (by: number) => actions.preview(neighbourOf(listed, offer, by)) : undefined;
  const nextLanguage = neighbourOf(settings.lang, language, 1);
  const renderChoice = (choice: Offer): TemplateResult =>
    html`<button
      class="starts ${choice.name} ${choice === offer ? 'main' : ''}"
      @click=${() => actions.play(choice)}
      @focus=${() => actions.preview(choice)}
    >
      ${offerPicture(choice, scene)}<span>${text[choice.name]}</span>
    </button>`;
  const matches = offers.filter((choice) => !isListed(choice));
  return html`<div class="choices ${matches.length ? 'above-matches' : ''}">${listed.map(renderChoice)}</div>
    ${matches.length ? html`<div class="matches">${matches.map(renderChoice)}</div>` : nothing}
    <section>
      ${stepper(html`${offerPicture(offer, scene)}${text[offer.name]}`, [text.previous, text.next], showOther)}
      ${renderLists(lobby)}
    </section>
    <div class="row corner">
      ${nextLanguage === language ? nothing : captionedButton('language', 'globe', html`<i lang=${nextLanguage}>${LANGUAGE_NAMES[nextLanguage]}</i>`, () => actions.speak(nextLanguage))}
      ${settings.pin ? captionedButton('staff', 'lock', text.staff, actions.openStaff) : nothing}
    </div>`;
}
