// A page that Next renders on its server and hydrates in the browser, built with its type checks on.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { freePort, stopProcess, until } from '../../scripts/lib/wait.js';
import { install, pack, run } from '../support/packing.js';
import { part, scratchFolder, usePages } from '../support/pages.js';

const site = usePages();
const PACKAGES = [
  'next@15',
  'react@19',
  'react-dom@19',
  'vue@3',
  'typescript@5',
  '@types/react@19',
  '@types/node@20',
];
const FILES = {
  'package.json': '{ "private": true }',
  // Tracing finds the files that a deployment would copy, and this test deploys nothing.
  'next.config.mjs': `export default {
    outputFileTracingExcludes: { '*': ['**/*'] },
    experimental: { serverMinification: false, webpackBuildWorker: false },
    webpack: (config) => ({
      ...config,
      cache: false,
      plugins: config.plugins.filter((plugin) => plugin.constructor.name !== 'TraceEntryPointsPlugin'),
    }),
  };`,
  'app/layout.tsx': `export default function Layout({ children }: { children: React.ReactNode }) {
    return <html lang="en"><body>{children}</body></html>;
  }`,
  'app/page.tsx': `'use client';
    import { useState } from 'react';
    import { TetrisBoard } from 'tinsel-arcade/react';
    import { TetrisDiagram } from 'tinsel-arcade/react/tetris-diagram';
    import { TinselCalendar } from 'tinsel-arcade/react/tinsel-calendar';
    import { TinselLeaderboard } from 'tinsel-arcade/react/tinsel-leaderboard';
    const find = () => document.querySelector('tinsel-calendar')?.addEventListener('door-won', ({ detail }) => detail.door);
    export default function Page() {
      const [heard, setHeard] = useState('nothing');
      return <>
        <TetrisBoard mode="zen" onGameStart={({ detail }) => setHeard(detail.options.mode)} />
        <output>{heard}</output>
        <xmas-tree-puzzle id="tree" rows={4} time-zone="Europe/Oslo" ongame-end={({ detail }) => detail.moves.toFixed()} />
        <TetrisDiagram field="IIII......" onPageChange={({ detail }) => detail.pages.toFixed()} />
        <TinselCalendar today="2027-12-24" onDoorOpen={({ detail }) => setHeard('door ' + detail.door.toFixed())} />
        <TinselLeaderboard for="tree" onEntrySent={({ detail }) => setHeard(detail.name)} />
        {!heard && <tetris-board rival-name="Ann" onrace-end={({ detail }) => setHeard(detail.winner)} />}
        {!heard && <tinsel-calendar doors="12" ondoor-won={({ detail }) => detail.door.toFixed()} />}
        {/* @ts-expect-error There is no such mode. */}
        {!heard && <tetris-board mode="fast" />}
      </>;
    }`,
  'vue-types.ts': `import 'tinsel-arcade/vue';
    import type { GlobalComponents } from 'vue';
    type Props = InstanceType<GlobalComponents['tetris-board']>['$props'];
    export const right: Props = { mode: 'zen', onGameEnd: ({ detail }) => detail.score.toFixed() };
    export const calendar: InstanceType<GlobalComponents['tinsel-calendar']>['$props'] = {
      onDoorWon: ({ detail }) => detail.door.toFixed(),
    };
    // @ts-expect-error There is no such mode.
    export const wrong: Props = { mode: 'fast' };`,
};

test('Next 15 builds a page with the wrappers and the plain tags, and it hears events once hydrated', async (context) => {
  const app = scratchFolder();
  mkdirSync(`${app}/app`);
  for (const [path, text] of Object.entries(FILES)) writeFileSync(`${app}/${path}`, text);
  install(app, '--ignore-scripts', pack(scratchFolder()), ...PACKAGES);
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  const next = `${app}/node_modules/next/dist/bin/next`;
  run(app, process.execPath, next, 'build');
  const url = `http://127.0.0.1:${await freePort()}/`;
  const server = spawn(process.execPath, [next, 'start', '-H', '127.0.0.1', '-p', new URL(url).port], {
    cwd: app,
    stdio: 'ignore',
  });
  context.after(() => stopProcess(server));
  assert.match(await until(async () => (await fetch(url)).text()), /<tetris-board.*<output>nothing/);

  const page = await site.visit(url, { realTime: true });
  await until(async () => (await page.snapshot()).options.mode === 'zen');
  await page.press(part('start'));
  await until(async () => (await page.text('output')) === 'zen');
  assert.equal(await page.$eval('xmas-tree-puzzle', (game) => game.snapshot().options.rows), 4);
  await page.$eval('tinsel-calendar', (calendar) => calendar.open(2));
  await until(async () => (await page.text('output')) === 'door 2');
});
