// Shows an entry's game in a dialog. The page supplies the games' elements.
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { TAGS } from '../../games.js';
import type { Reviewed } from '../review/review.js';
import type { Words } from '../words.js';

const PLAYABLE = ['unfinished', 'helped', 'copy', 'other-game'];

function tagFor({ replay }: Reviewed): string | undefined {
  return Object.entries(TAGS).find(([game]) => replay.replace(/^tinsel\d+/, '').startsWith(`${game}0`))?.[1];
}

export function canWatch(entry: Reviewed): boolean {
  return (!entry.refusal || PLAYABLE.includes(entry.refusal.kind)) && Boolean(tagFor(entry));
}

export class Viewer {
  private shown?: { name: string; game: HTMLElement };

  constructor(private readonly host: LitElement) {}

  private get dialog(): HTMLDialogElement | null {
    return this.host.renderRoot.querySelector('dialog');
  }

  async show(entry: Reviewed, { t, language }: Words): Promise<void> {
    const game = document.createElement(tagFor(entry) ?? TAGS.tree);
    for (const [name, value] of Object.entries({
      replay: entry.replay,
      storage: 'off',
      scene: 'plain',
      controls: 'play',
      lang: language,
    }))
      game.setAttribute(name, value);
    this.shown = { name: entry.name.slice(0, 100) || t('No name'), game };
    this.host.requestUpdate();
    await this.host.updateComplete;
    if (!this.dialog?.open) this.dialog?.showModal();
  }

  private readonly onClose = (): void => {
    if (!this.dialog?.open) this.shown = undefined;
    this.host.requestUpdate();
  };

  render({ t }: Words): TemplateResult {
    return html`<dialog aria-labelledby="watched" @close=${this.onClose}>
      ${
        this.shown
          ? html`<div class="row">
                <h2 id="watched" dir="auto">${this.shown.name}</h2>
                <button @click=${() => this.dialog?.close()}>${t('Close')}</button>
              </div>
              ${this.shown.game}`
          : nothing
      }
    </dialog>`;
  }
}
