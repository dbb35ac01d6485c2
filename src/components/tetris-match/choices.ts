// What players can choose before a match.
import { html, nothing } from 'lit';
import type { Skill } from '../../engine/match/robot/skills.js';
import { PLAYERS } from '../../engine/match/step.js';
import type { Player, PlayerOptions } from '../../engine/match/types.js';
import { attempt } from '../../engine/errors.js';
import { readKeyword } from '../../engine/typed-text.js';
import type { Attributes } from '../../shell/state/game-request.js';
import type { Post } from '../../shell/state/messages.js';
import { choice, type Settings } from '../../shell/state/settings.js';
import { shows } from '../../shell/state/state.js';
import type { ViewData } from '../../shell/ui/view-data.js';
import { button, picker, replaceText } from '../../shell/ui/widgets.js';
import { numberedName, skillName } from './names.js';
import { isAgainstRobot, OPPONENTS, SKILL_LEVELS, type RoundGame } from './rounds.js';

/** Each has two gaps. With one, it would be an attack handed to the stronger player. */
// prettier-ignore
const HANDICAP_ROWS = [
  '#.####.###', '###.####.#', '.####.####', '##.####.##', '####.####.', '#.####.###', '###.####.#', '.####.####', '##.####.##',
];
const HANDICAPS = [0, 1, 2, 3];

function handicapOf(settings: Settings, player: Player): number {
  return choice(settings, `match.handicap.${player}`, HANDICAPS, 0);
}

function optionsFor(handicap: number): PlayerOptions {
  return handicap ? { level: 1 + 2 * handicap, field: HANDICAP_ROWS.slice(-3 * handicap) } : {};
}

export function chosenOptions(settings: Settings, given: Attributes): RoundGame['options'] {
  const chosen = choice(settings, 'match.opponent', OPPONENTS, 'robot');
  const opponent = attempt(() => readKeyword('opponent', given.opponent ?? chosen, OPPONENTS));
  const [first, second] = PLAYERS.map((player) =>
    optionsFor(opponent === 'person' ? handicapOf(settings, player) : 0),
  );
  return {
    opponent: chosen,
    skill: choice(settings, 'match.skill', SKILL_LEVELS, 1),
    players: [first, second],
  };
}

export function hasChoices({ state }: ViewData<RoundGame>): boolean {
  const { options } = state.request;
  return !('opponent' in options && 'skill' in options && isAgainstRobot(state.session.game));
}

function renderSkills({ state, translator }: ViewData<RoundGame>, post: Post<RoundGame>): unknown {
  const { skill } = state.session.game.series;
  const choices = SKILL_LEVELS.map((level): [Skill, string] => [level, translator.number(level)]);
  const choose = (level: Skill): void => post({ kind: 'settings', values: { 'match.skill': level } });
  return [
    'skill' in state.request.options
      ? nothing
      : picker('skill', translator.t('skill'), choices, skill, choose),
    html`<p class="summary">
      <b>${replaceText(skillName(translator, skill))}</b> · ${replaceText(translator.t(`skill${skill}Means`))}
    </p>`,
  ];
}

function renderHandicaps({ state, translator }: ViewData<RoundGame>, post: Post<RoundGame>): unknown {
  const { t, number } = translator;
  const choices = HANDICAPS.map((handicap): [number, string] => [handicap, number(handicap)]);
  const renderOne = (player: Player): unknown =>
    html`<div class="player-${player}">
      ${picker(
        `handicap-${player + 1}`,
        `${numberedName(translator, player)}: ${t('handicap')}`,
        choices,
        handicapOf(state.settings, player),
        (handicap) => post({ kind: 'settings', values: { [`match.handicap.${player}`]: handicap } }),
      )}
    </div>`;
  return html`<div class="handicaps">
    <p class="summary"><b>${t('handicap')}</b> · ${t('handicapMeans')}</p>
    ${PLAYERS.map(renderOne)}
  </div>`;
}

export function renderPickers(view: ViewData<RoundGame>, post: Post<RoundGame>): unknown {
  const { request, session } = view.state;
  const { t } = view.translator;
  const choices = OPPONENTS.map((kind): [string, string] => [
    kind,
    t(kind === 'robot' ? 'playRobot' : 'twoPlayers'),
  ]);
  const choose = (kind: string): void => post({ kind: 'settings', values: { 'match.opponent': kind } });
  return [
    'opponent' in request.options
      ? nothing
      : picker('opponent', t('opponent'), choices, session.game.series.opponent, choose),
    isAgainstRobot(session.game) ? renderSkills(view, post) : renderHandicaps(view, post),
  ];
}

/** After a win of the player's own, where the skill is theirs to choose. */
export function renderNextSkill({ state, translator }: ViewData<RoundGame>, post: Post<RoundGame>): unknown {
  const { game } = state.session;
  const next = SKILL_LEVELS.find((skill) => skill > game.series.skill);
  const mayChoose = shows(state, 'options') && shows(state, 'play') && !('skill' in state.request.options);
  if (!next || !mayChoose || !isAgainstRobot(game) || state.outcome !== 'won' || game.assisted)
    return nothing;
  return button('next-skill', translator.t('nextSkill', { skill: skillName(translator, next) }), () => {
    post({ kind: 'settings', values: { 'match.opponent': 'robot', 'match.skill': next } });
    post({ kind: 'press-start' });
  });
}
