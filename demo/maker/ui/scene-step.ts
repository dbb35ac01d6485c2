// The season, the time of day, and the owner's own picture behind it all.
import { html, nothing, type TemplateResult } from 'lit';
import { SCENE_NAMES, type SceneName } from '../../../src/scenes/table.js';
import { THEMES, type Theme } from '../../../src/shell/ui/theme.js';
import { LANGUAGES } from '../../games.js';
import { presetOf } from '../../scenes.js';
import type { Design } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { ROOM } from '../pictures/upload.js';
import { SCENE_WORDS } from '../scene-words.js';
import { textIn } from '../texts/index.js';
import { choices, hint, menu, pictureField, sample, step, type Choice } from './fields.js';
import { scenePicture } from './scene-picture.js';

const THEME_NAMES: Record<Theme, string> = {
  night: t('Night'),
  daylight: t('Daylight'),
  retro: t('Retro'),
  contrast: t('High contrast'),
  auto: t('Auto'),
};
const SEASONS: Choice<Design['seasons']>[] = [
  ['', t('No, keep this scene')],
  ['north', t('Yes, in the northern hemisphere')],
  ['south', t('Yes, in the southern hemisphere')],
];

/** A message that the owner has not touched goes with the scene, in the language that it was in. */
function withScene({ scene: before, greeting }: Design, scene: SceneName): Partial<Design> {
  const language = LANGUAGES.find((code) => greeting.text === textIn(code, SCENE_WORDS[before].greeting));
  const text = language && textIn(language, SCENE_WORDS[scene].greeting);
  return { scene, seasons: '', ...(text && { greeting: { ...greeting, text } }) };
}

function renderBackdrop(editor: Editor): unknown[] {
  const { backdrop } = editor.design;
  return [
    pictureField(editor, {
      words: {
        add: t('Use my own backdrop'),
        change: t('Change the backdrop'),
        remove: t('Remove the backdrop'),
      },
      picture: backdrop,
      room: ROOM.backdrop,
      take: (picture) => editor.change({ backdrop: picture }),
      remove: () => editor.replace({ backdrop: '' }, t('The picture is removed.')),
    }),
    hint(t('A photograph in place of the landscape. It is cropped to fit each screen.')),
  ];
}

export function renderStyle({ design, change }: Editor): unknown[] {
  const { scene, theme, colours } = design;
  const samplesOf = (one: Theme): unknown =>
    one === 'auto'
      ? html`<span class="halves"
          >${sample(presetOf(scene, 'night'))}${sample(presetOf(scene, 'daylight'))}</span
        >`
      : sample(presetOf(scene, one));
  const advice = Object.keys(colours).length
    ? t('Your own colours stay the same by day and by night.')
    : t('Night or daylight, as the page or the visitor’s device is set.');
  return [
    choices(
      t('Style'),
      THEMES.map((one) => [one, THEME_NAMES[one], samplesOf(one)]),
      theme,
      (one) => change({ theme: one }),
    ),
    theme === 'auto' ? hint(advice) : nothing,
  ];
}

export function renderSceneStep(editor: Editor): TemplateResult {
  const { kind, design, change } = editor;
  return step(
    t('The scene'),
    html`<div class="scenes">
      ${choices<SceneName | undefined>(
        t('Scene'),
        SCENE_NAMES.map((scene) => [scene, t(SCENE_WORDS[scene].name), scenePicture(scene, design.theme)]),
        design.seasons ? undefined : design.scene,
        (scene) => scene && change(withScene(editor.design, scene)),
      )}
    </div>`,
    renderStyle(editor),
    kind === 'kiosk'
      ? menu(t('Change with the seasons'), SEASONS, design.seasons, (seasons) => change({ seasons }))
      : renderBackdrop(editor),
  );
}
