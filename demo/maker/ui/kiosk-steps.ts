// A kiosk for a venue.
import { zipSync } from 'fflate';
import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../../src/browser/files.js';
import { DEFAULT_MODE, MODES } from '../../../src/engine/tetris/modes.js';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../games.js';
import { readSettings } from '../../kiosk/settings.js';
import type { Design } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t, withGist } from '../language.js';
import { KIOSK_FOLDER, kioskFiles, settingsOf } from '../output/kiosk.js';
import { openKit } from '../output/kit.js';
import { checkbox, choices, field, hint, step, type Choice } from './fields.js';
import { DIFFICULTY_CHOICES, MODE_CHOICES, shapeChoices } from './game-choices.js';

const GAMES: Choice<Design['kioskGames']>[] = [
  ['both', t('Both')],
  ['tree', t('Tree puzzle')],
  ['tetris', t('Falling blocks')],
];
const SOUNDS: Choice<Design['sound']>[] = [
  ['off', t('Silent')],
  ['effects', t('Effects')],
  ['on', t('Effects and music')],
];
/** Without gravity, one visitor could keep the screen for ever. */
const KIOSK_MODES = MODE_CHOICES.filter(([mode]) => MODES[mode].hasGravity);

function renderGamesStep({ design, change }: Editor): TemplateResult {
  const { kioskGames } = design;
  return step(
    t('The games'),
    choices(t('Games'), GAMES, kioskGames, (kioskGames) => change({ kioskGames })),
    kioskGames === 'tetris'
      ? nothing
      : [
          choices(t('Shape'), shapeChoices(design.scene), design.kioskShape, (kioskShape) =>
            change({ kioskShape }),
          ),
          choices(t('Difficulty'), DIFFICULTY_CHOICES, design.difficulty, (difficulty) =>
            change({ difficulty }),
          ),
        ],
    kioskGames === 'tree'
      ? nothing
      : choices(t('Goal of the blocks'), KIOSK_MODES, design.mode || DEFAULT_MODE, (mode) =>
          change({ mode }),
        ),
    kioskGames === 'tree'
      ? nothing
      : checkbox(t('Matches against a friend or the robot'), design.kioskMatch, () =>
          change({ kioskMatch: !design.kioskMatch }),
        ),
    field(t('Message for winners'), design.message, (message) => change({ message }), { longest: 120 }),
  );
}

function renderVenueStep({ design, change }: Editor): TemplateResult {
  const { language, otherLanguages } = design;
  const offer = (code: Language): TemplateResult => {
    const isOn = otherLanguages.includes(code);
    const toggle = (): void =>
      change({
        otherLanguages: isOn ? otherLanguages.filter((other) => other !== code) : [...otherLanguages, code],
      });
    return checkbox(html`<span lang=${code}>${LANGUAGE_NAMES[code]}</span>`, isOn, toggle);
  };
  return step(
    t('Your venue'),
    html`<fieldset>
      <legend>${t('Other languages for visitors')}</legend>
      <div class="row">${LANGUAGES.filter((code) => code !== language).map(offer)}</div>
    </fieldset>`,
    choices(t('Sound'), SOUNDS, design.sound, (sound) => change({ sound })),
    field(t('Opening hours'), design.hours, (hours) => change({ hours }), {
      longest: 100,
      hint: t('Such as 9:00-17:30. Outside them the screen is dark. Leave it empty for all day.'),
    }),
    field(t('Staff PIN'), design.pin, (pin) => change({ pin }), {
      longest: 20,
      hint: t('4 to 8 digits. It opens the menu that removes scores and shows the daily figures.'),
    }),
  );
}

function explained(fault: string): string {
  return withGist(
    fault,
    fault.startsWith('pin')
      ? 'The PIN needs 4 to 8 digits.'
      : 'Write the opening hours like this: 9:00-17:30.',
  );
}

function renderFinish({ design, change, attempt }: Editor): TemplateResult {
  const { faults } = readSettings(settingsOf(design));
  const save = ({ detail: clicks }: MouseEvent): void => {
    if (clicks > 1) return;
    // It joins the list of designs, where its PIN can be looked up.
    change({});
    attempt(async () =>
      download(`${KIOSK_FOLDER}.zip`, zipSync(kioskFiles(design, await openKit())), 'application/zip'),
    );
  };
  return step(
    t('Take it with you'),
    faults.length
      ? html`<div class="flag">
          <b>${t('Mend this first:')}</b>${faults.map((fault) => html`<p>${explained(fault)}</p>`)}
        </div>`
      : html`<ol>
            <li>${t('Download the folder, and unzip it in the Raspberry Pi’s home folder.')}</li>
            <li>
              ${t('In a terminal there, run this and restart:')} <code>bash ${KIOSK_FOLDER}/install.sh</code>
            </li>
          </ol>
          <div class="row"><button class="main" @click=${save}>${t('Download the folder')}</button></div>`,
    hint(t('Its file settings.txt can be changed later in any text editor.')),
  );
}

export function renderKioskSteps(editor: Editor): unknown[] {
  return [renderGamesStep(editor), renderVenueStep(editor), renderFinish(editor)];
}
