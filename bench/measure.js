import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { bundle } from '../scripts/build/bundles.js';

export const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
export const median = (values) => percentile(values, 0.5);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const round = (value) => Number(value.toPrecision(3));

/** Milliseconds of CPU, on all of this process's threads. */
export function cpuOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function report(figure, result, target, isMet) {
  console.log(
    `${target ? (isMet ? 'met   ' : 'MISSED') : '      '} ${figure}: ${result}${target ? ` (target: ${target})` : ''}`,
  );
}

export function reportRatio(figure, ours, theirs, unit, most) {
  const result = `${round(ours)} ${unit} against ${round(theirs)} ${unit}, ${round(ours / theirs)}×`;
  report(figure, result, most && `at most ${most}×`, ours / theirs <= most);
}

export function peerScript() {
  if (!existsSync('bench/peer/node_modules')) execSync('npm ci --ignore-scripts', { cwd: 'bench/peer' });
  const asProduction = {
    name: 'production',
    transform: (code) => code.replaceAll('process.env.NODE_ENV', '"production"'),
  };
  return bundle('bench/peer/page.js', { plugins: [asProduction] });
}

export const PEER_PAGE = `<style>main { display: flex } .game-block { width: 20px; height: 20px; padding: 0; border: 1px solid #ddd }
  [class*=piece-] { background: teal } .piece-preview { background: #eee }</style><div id="app"></div>`;

/** The least that a page can do for a key: one box on its own layer moves, with no library. */
export const FLOOR_PAGE =
  '<div style="width: 20px; height: 20px; background: red; will-change: transform"></div>';
export const FLOOR_SCRIPT = `
  let x = 100;
  addEventListener('keydown', ({ key }) => {
    x += key === 'ArrowLeft' ? -20 : 20;
    document.querySelector('div').style.transform = 'translateX(' + x + 'px)';
  });`;

/** The least for a tile's turn: one box that turns by the same transition. */
export const TURNING_PAGE =
  '<div style="width: 40px; height: 40px; background: red; transform: rotate(0deg); transition: transform 100ms ease-out"></div>';
export const TURNING_SCRIPT = `
  let angle = 0;
  addEventListener('keydown', (event) => {
    event.preventDefault();
    document.querySelector('div').style.transform = 'rotate(' + (angle += 90) + 'deg)';
  });`;
