// The robot as an opponent: its attack alone, and its matches.
import { SKILLS } from '#lib/engine/match/robot/skills.js';
import { atSkill, atTheirPaces, pieceForPiece, playAlone, stacker } from '../test/support/matches.js';
import { report, round } from './measure.js';

const GAMES = 20;
const PIECES = 300;
const MATCHES = 100;
const sum = (values) => values.reduce((total, value) => total + value, 0);

const before = process.cpuUsage();
const alone = Array.from({ length: GAMES }, (_, game) => playAlone(`bench ${game}`, PIECES, SKILLS[5]));
const { user, system } = process.cpuUsage(before);
const [sent, spins, pieces, deaths] = ['sent', 'spins', 'pieces', 'isDead'].map((name) =>
  sum(alone.map((game) => game[name])),
);
const cpu = (user + system) / 1000 / pieces;
report(
  'Skill 5 alone',
  `${round(sent / pieces)} rows a piece, ${round((100 * spins) / pieces)} T-spins in 100 pieces, ${deaths} deaths, ${round(cpu)} ms of CPU a piece`,
  'at least 0.72 rows, no death, at most 25 ms',
  sent / pieces >= 0.72 && !deaths && cpu <= 25,
);

/** The stronger robot changes sides from match to match. */
function winsOf(play, stronger, weaker) {
  return Array.from({ length: MATCHES }, (_, index) => {
    const side = index % 2;
    return play(`bench ${index}`, side ? [weaker, stronger] : [stronger, weaker]).winner === side;
  }).filter(Boolean).length;
}

const overStacker = winsOf(pieceForPiece, atSkill(5), stacker);
report(
  'Skill 5 against the robot that stacks for quads, piece for piece',
  `${overStacker} of ${MATCHES}`,
  '85',
  overStacker >= 85,
);

for (const skill of [2, 3, 4, 5]) {
  const wins = winsOf((seed, skills) => atTheirPaces({ seed }, skills), skill, skill - 1);
  report(
    `Skill ${skill} against skill ${skill - 1}, at their own paces`,
    `${wins} of ${MATCHES}`,
    '75',
    wins >= 75,
  );
}
