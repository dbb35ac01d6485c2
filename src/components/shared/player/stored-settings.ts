import { changeSettings } from '../../../browser/storage/archive.js';
import { orNothing } from '../../../browser/storage/player-store.js';
import { list } from '../../../browser/storage/table.js';
import type { GameTypes } from '../../../engine/rules.js';
import type { Life, Post, Update } from '../play/life.js';
import { storeOf, type WriteCheck } from './ports.js';

export async function loadSettings<G extends GameTypes>(life: Life<G>, post: Post<G>): Promise<void> {
  const stored = orNothing(await storeOf(life).read((table) => list(table, 'settings', 'settings')));
  post({ kind: 'settings-found', values: stored?.[0]?.values ?? {} });
}

export async function keepSettings<G extends GameTypes>(
  { message, life }: Update<G>,
  check: WriteCheck,
): Promise<void> {
  if (message.kind === 'settings')
    check(await storeOf(life).write((table) => changeSettings(table, message.values)));
}
