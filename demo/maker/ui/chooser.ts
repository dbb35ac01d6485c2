// The first screen.
import { html, svg, type TemplateResult } from 'lit';
import { SHAPE_PICTURES } from '../../../src/components/xmas-tree-puzzle/choices.js';
import { SCENE_NAMES } from '../../../src/scenes/table.js';
import { LANGUAGE_NAMES, LANGUAGES } from '../../games.js';
import { KINDS, type Kind } from '../design.js';
import { chooseLanguage, LANGUAGE, t } from '../language.js';
import { SCENE_WORDS } from '../scene-words.js';
import { fileButton, select } from './fields.js';
import { scenePicture } from './scene-picture.js';

const SNOW = svg`<path fill="#dfe8fb" d="M0 92q40-12 80-4t80-3v25H0z" />`;
const LAWN = svg`<path fill="#4f9d5d" d="M0 92q40-12 80-4t80-3v25H0z" />`;
const BULBS = [
  [0, -22, '#ffd45e'],
  [-7, -6, '#ff7a8a'],
  [7, -2, '#7fd4ff'],
  [-12, 14, '#ffd45e'],
  [1, 11, '#c9a2ff'],
  [13, 16, '#ff7a8a'],
] as const;
const lit = (
  outline: string,
  colour: string,
): TemplateResult => svg`<path fill=${colour} transform="translate(-31 -34) scale(2.6)" d=${outline} />
  <path fill="none" stroke="#ffe9b0" stroke-width="1.4" d="M0 22V-22M0-6h-7M0-2h7M0 14h-12M0 16h13" />
  ${BULBS.map(([x, y, colour]) => svg`<circle cx=${x} cy=${y} r="5.5" fill=${colour} opacity=".3" /><circle cx=${x} cy=${y} r="2.8" fill=${colour} />`)}`;
const FIR = svg`${lit(SHAPE_PICTURES.fir, '#1d8a68')}<path fill="#ffd45e" transform="translate(-7 -41) scale(.6)" d=${SHAPE_PICTURES.star} />`;

/** Rows of letters, each a colour of block. */
function blocks(rows: string[], size: number): TemplateResult[] {
  const colours: Record<string, string> = {
    g: '#5d6a94',
    t: '#b98cff',
    s: '#4fd1a5',
    l: '#ffab5e',
    j: '#6aa5ff',
  };
  return rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) =>
      sign in colours
        ? svg`<rect x=${x * size} y=${y * size} width=${size - 1} height=${size - 1} rx="1.5" fill=${colours[sign]} />`
        : [],
    ),
  );
}

const WINDOWS = Array.from({ length: 12 }, (_, index) => {
  const [x, y] = [21 + Math.floor(index / 4) * 44 + (index % 2) * 16, 48 + (index % 4 > 1 ? 19 : 0)];
  const isLit = index % 5 < 2;
  return svg`<rect x=${x} y=${y} width="13" height="15" rx="2" fill=${isLit ? '#ffd45e' : '#15204a'} />
    <text x=${x + 6.5} y=${y + 10.5} font-size="8" font-weight="700" text-anchor="middle" fill=${isLit ? '#3b2600' : '#cdd6f4'}>${index + 1}</text>`;
});

const OFFERS: Record<Kind, [title: string, words: string, picture: TemplateResult]> = {
  card: [
    t('A card'),
    t('Your logo or a word as a puzzle. Lighting it shows your greeting.'),
    svg`<g transform="rotate(-5 80 55)"><path fill="#f5f2ea" d="M26 14h108v82H26z" /><path fill="#12204d" d="M30 18h54v74H30z" />
      <g transform="translate(57 62) scale(.9)">${FIR}</g><path stroke="#bb2d3b" stroke-width="5" stroke-linecap="round" d="M95 42h28M98 53h22" />
      <path stroke="#a9aec2" stroke-width="2.5" stroke-linecap="round" d="M97 66h24m-20 7h16" /></g>`,
  ],
  calendar: [
    t('An advent calendar or countdown'),
    t('A puzzle for each day, with a surprise behind every door.'),
    svg`${['#a8455a', '#2f7d78', '#4a5fae'].map((colour, index) => svg`<g transform="translate(${15 + 44 * index})"><path fill=${colour} d="M0 42h41v52H0z" /><path fill="#eef3ff" d="M-3 44l23.5-${24 + (index % 2) * 7}L44 44z" /></g>`)}${WINDOWS}${SNOW}`,
  ],
  game: [
    t('A game for a page'),
    t('The tree puzzle or the falling blocks, in your own colours.'),
    svg`${LAWN}<g transform="translate(46 62) scale(1.1)">${lit(SHAPE_PICTURES.egg, '#c2517d')}</g><g transform="translate(88 20)"><path fill="#0a1230" d="M-3-3h59v75H-3z" />${blocks(['..t', '.ttt', '', '', '', 'l', 'l.ss.j', 'llsjjj'], 9)}</g>`,
  ],
  contest: [
    t('A contest'),
    t('Visitors play, enter and see a top ten. Every result is checked.'),
    svg`<path fill="#8d9bc9" d="M26 74h36v30H26z" /><path fill="#ffd45e" d="M62 60h36v44H62z" /><path fill="#d98f56" d="M98 82h36v22H98z" />
      ${[
        [44, 95, 2],
        [80, 88, 1],
        [116, 99, 3],
      ].map(
        ([x, y, rank]) =>
          svg`<text x=${x} y=${y} font-size="16" font-weight="800" text-anchor="middle" fill="#15204a">${rank}</text>`,
      )}
      <g transform="translate(80 39) scale(.75)">${FIR}</g><g transform="translate(33 58)">${blocks(['.t', 'ttt'], 8)}</g><g transform="translate(104 66)">${blocks(['.ss', 'ss'], 8)}</g>`,
  ],
  kiosk: [
    t('A kiosk'),
    t('Both games on a Raspberry Pi with a touch display.'),
    svg`<path fill="#5d6a94" d="M70 80h20v12h14v5H56v-5h14z" /><rect x="24" y="10" width="112" height="72" rx="6" fill="#c9d3ee" /><path fill="#0a1230" d="M29 15h102v62H29z" />
      <g transform="translate(101 50) scale(.8)">${lit(SHAPE_PICTURES.pumpkin, '#c2571a')}</g><path stroke="#ffd45e" stroke-width="9" stroke-linecap="round" d="M41 30h22" />
      <path stroke="#5d6a94" stroke-width="3" stroke-linecap="round" d="M38 46h28m-28 9h28m-28 9h20" />`,
  ],
  exercise: [
    t('A Tetris exercise'),
    t('A position for your readers to study and play.'),
    svg`<g transform="translate(15 14)">${blocks(['....t', '...ttt', '', '...g', 'ggg...gggg', 'gggg.ggggg'], 13)}</g>
      <path fill="none" stroke="#b98cff" stroke-dasharray="3 2" d="M54.5 66.5h37v11H79v13H67v-13H54.5z" />`,
  ],
};

export function renderChooser(designList: unknown, open: (file: File) => void): TemplateResult {
  const languages = LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]] as const);
  return html`<header class="welcome">
      ${select(languages, LANGUAGE, chooseLanguage, t('Language'))}
      <p class="brand">Tinsel Arcade</p>
      <h1 tabindex="-1">${t('What would you like to make?')}</h1>
      <p>${t('No code and no account. You get a file that is yours to keep.')}</p>
    </header>
    <main>
      ${designList}
      <nav class="offers" id="make" aria-label=${t('What to make')}>
        ${KINDS.map((kind) => {
          const [title, words, picture] = OFFERS[kind];
          return html`<a href="#${kind}/new"
            ><svg viewBox="0 0 160 104" aria-hidden="true">${picture}</svg><b>${title}</b
            ><span>${words}</span></a
          >`;
        })}
      </nav>
      <div class="row centred">${fileButton(t('Open a page that you made here'), '.html,.htm', open)}</div>
      <h2>${t('For any season')}</h2>
      <ul class="seasons">
        ${SCENE_NAMES.map((scene, index) => html`<li>${scenePicture(scene, index % 2 ? 'daylight' : 'night')}${t(SCENE_WORDS[scene].name)}</li>`)}
      </ul>
      <h2>${t('Or just play')}</h2>
      <div class="games">
        <xmas-tree-puzzle id="tree"><p slot="won">${t('Merry Christmas!')}</p></xmas-tree-puzzle>
        <tetris-board id="blocks" scene="party"></tetris-board>
      </div>
    </main>`;
}

export function renderFooter(): TemplateResult {
  return html`<footer>
    <p>
      ${t('Free under the MIT licence. Nothing that you type or upload leaves this browser. Tetris is a trademark of its owner, with whom this project is not affiliated.')}
    </p>
  </footer>`;
}
