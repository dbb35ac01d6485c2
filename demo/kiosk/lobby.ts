// The panel beside the demonstration: the games to choose from, and the high scores.
import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../games.js';
import { formatScore, PERIODS, SHOWN, type Scores } from './scores.js';
import type { Settings } from './settings.js';
import type { Text } from './text.js';

interface Lobby {
  settings: Settings;
  text: Text;
  scores: Scores;
  /** The game that is being demonstrated. */
  game: Game;
  isAttract: boolean;
  faults: string[];
}

interface LobbyActions {
  play(game: Game): unknown;
  preview(game: Game): unknown;
  openStaff(): unknown;
}

const ICONS: Record<Game, string> = {
  tree: 'M12 2l5 7h-2.5l5 6.5H16l4.5 4.5H13.5v2.5h-3V20H3.5L8 15.5H4.5l5-6.5H7z',
  tetris: 'M2 13h6v6H2zM9 13h6v6H9zM16 13h6v6h-6zM9 6h6v6H9z',
};

export function renderLobby(
  { settings, text, scores, game, isAttract, faults }: Lobby,
  actions: LobbyActions,
): TemplateResult {
  const notices = [...faults, ...(scores.hasFailed ? [text.cannotSave] : [])];
  return html`<div class="lobby">
      <h1>${settings.title}</h1>
      <div class="choices">
        ${settings.games.map(
          (name) =>
            html`<button
              class="${name} ${name === game ? 'main' : ''}"
              @click=${() => actions.play(name)}
              @focus=${() => actions.preview(name)}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>${text[name]}
            </button>`,
        )}
      </div>
      <div class="lists">
        ${PERIODS.map((period) => {
          const top = scores.top(game, period);
          return html`<div>
            <h2>${text[period]}</h2>
            <ol>
              ${Array.from({ length: SHOWN }, (_, index) => top[index]).map(
                (score) =>
                  html`<li><b>${score?.initials}</b>${score ? formatScore(score, settings.lang) : '–'}</li>`,
              )}
            </ol>
          </div>`;
        })}
      </div>
      ${settings.pin ? html`<button class="staff" @click=${() => actions.openStaff()}>${text.staff}</button>` : nothing}
    </div>
    <div class="banner">
      <p class=${isAttract ? 'invitation' : ''}>${isAttract ? text.touch : text.choose}</p>
      ${notices.map((notice) => html`<p class="fault" role="alert">${notice}</p>`)}
    </div>`;
}
