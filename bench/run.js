// Usage: npm run bench [-- name…]. It measures what is in dist/, so build first.
const BENCHMARKS = [
  'size',
  'startup',
  'generation',
  'replay',
  'robot',
  'decision',
  'solver',
  'drills',
  'match',
  'tasks',
  'input',
  'idle',
  'calendar',
  'diagrams',
  'leaderboard',
  'frames',
  'paint',
  'desk',
  'soak',
];
const asked = process.argv.slice(2);

if (asked.some((name) => !BENCHMARKS.includes(name))) {
  console.error(`Use some of: ${BENCHMARKS.join(', ')}`);
  process.exit(1);
}
for (const name of asked.length ? asked : BENCHMARKS) {
  console.log(`\n${name}`);
  await import(`./${name}.js`);
}
