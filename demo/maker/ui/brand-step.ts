// The owner's logo, title, colours and language.
import { html, nothing, type TemplateResult } from 'lit';
import { COLOURS, LANGUAGE_NAMES, LANGUAGES } from '../../games.js';
import type { Palette } from '../../scenes.js';
import { mend, paletteOf, schemesFrom, unreadable } from '../colours.js';
import { isDiagram } from '../design.js';
import { nameOf } from '../designs/actions.js';
import type { Editor } from '../designs/editor.js';
import type { Entry } from '../designs/storage.js';
import { t } from '../language.js';
import { BRAND, pick } from '../parts.js';
import { coloursIn, edgesOf, pixelsIn } from '../pictures/pixels.js';
import { LARGEST_FILE_MB, ROOM } from '../pictures/upload.js';
import { changeBrand } from '../shape/changes.js';
import { colourField, field, hint, menu, pictureField, sample, step, swatches } from './fields.js';
import { renderStyle } from './scene-step.js';

const COLOUR_NAMES = { background: t('Background'), text: t('Text'), accent: t('Buttons') };

function renderLogo(editor: Editor): TemplateResult {
  const take = async (logo: string): Promise<void> => {
    const changes = {
      logo,
      logoColours: coloursIn(await pixelsIn(logo, 96)),
      logoEdges: coloursIn(edgesOf(await pixelsIn(logo, ROOM.logo.side))),
    };
    if (editor.design.logo) changeBrand(editor, changes, t('The logo is changed.'));
    else editor.change(changes);
  };
  return pictureField(editor, {
    words: { add: t('Add a logo'), change: t('Change the logo'), remove: t('Remove the logo') },
    picture: editor.design.logo,
    room: ROOM.logo,
    take,
    remove: () =>
      changeBrand(editor, { logo: '', logoColours: [], logoEdges: undefined }, t('The logo is removed.')),
  });
}

function renderLastLook({ design, replace }: Editor, last?: Entry): unknown {
  if (!last || design.logo || Object.keys(design.colours).length) return nothing;
  const name = nameOf(last);
  const take = (): void =>
    replace(pick(last.design, BRAND), t('It has the logo and colours of “{name}”.', { name }));
  return html`<button class="scheme" @click=${take}>
    ${sample(paletteOf(last.design))}${t('Use the logo and colours of “{name}”', { name })}
  </button>`;
}

function renderColours({ design, change, replace }: Editor): TemplateResult {
  const palette = paletteOf(design);
  const set = (name: keyof Palette, colour: string): void =>
    change({ colours: { ...design.colours, [name]: colour } });
  const schemes = schemesFrom(design.logoColours).map(
    (colours, index) =>
      html`<button class="scheme" @click=${() => change({ colours })}>
        ${sample(colours)}${t(index ? 'Light, from my logo' : 'Dark, from my logo')}
      </button>`,
  );
  return html`${schemes.length ? html`<div class="row">${schemes}</div>` : nothing}
    <div class="colours">
      ${COLOURS.map(
        (name) =>
          html`<div class="row">
            ${colourField(COLOUR_NAMES[name], palette[name], (colour) => set(name, colour))}${swatches(COLOUR_NAMES[name], design.logoColours, (colour) => set(name, colour))}
          </div>`,
      )}
    </div>
    <div role="status">
      ${unreadable(palette).map(
        (name) =>
          html`<p class="row flag">
            ${t(name === 'text' ? 'The text is hard to read on this background.' : 'The buttons are hard to see on this background.')}
            <button @click=${() => set(name, mend(name, palette))}>${t('Mend it')}</button>
          </p>`,
      )}
    </div>
    ${Object.keys(design.colours).length ? html`<div class="row"><button @click=${() => replace({ colours: {} }, t('The style’s own colours are back.'))}>${t('Use the style’s own colours')}</button></div>` : nothing}`;
}

export function renderBrandStep(editor: Editor, lastBranded?: Entry): TemplateResult {
  const { design, change } = editor;
  const isBare = isDiagram(design, editor.kind);
  return step(
    t('Your look'),
    isBare ? nothing : [renderLastLook(editor, lastBranded), renderLogo(editor)],
    design.logo || isBare
      ? nothing
      : hint(
          t('A PNG, JPEG, WebP or SVG file of up to {count} MB. Large pictures are scaled down.', {
            count: LARGEST_FILE_MB,
          }),
        ),
    field(t('Title'), design.title, (title) => change({ title }), { longest: 80 }),
    isBare ? renderStyle(editor) : renderColours(editor),
    menu(
      t('Language of the buttons'),
      LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]]),
      design.language,
      (language) => change({ language }),
    ),
  );
}
