// What an owner decides about a match.
import { nothing } from 'lit';
import type { Design } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { choices, hint, type Choice } from './fields.js';

const OPPONENTS: Choice<Design['opponent']>[] = [
  ['', t('Visitor’s choice')],
  ['robot', t('The robot')],
  ['person', t('A friend')],
];
const SKILLS: Choice<Design['skill']>[] = [
  ['', t('Visitor’s choice')],
  ...(['1', '2', '3', '4', '5'] as const).map((skill): Choice<Design['skill']> => [skill, skill]),
];
const WINS = (['1', '2', '3', '5'] as const).map((wins): Choice<Design['wins']> => [wins, wins]);

export function renderMatchFields({ design, change }: Editor): unknown[] {
  return [
    choices(t('Opponent'), OPPONENTS, design.opponent, (opponent) => change({ opponent })),
    design.opponent === 'person'
      ? nothing
      : [
          choices(t('The robot’s skill'), SKILLS, design.skill, (skill) => change({ skill })),
          hint(t('1 is for a small child, and 5 for an expert.')),
        ],
    choices(t('Rounds needed to win'), WINS, design.wins, (wins) => change({ wins })),
  ];
}
