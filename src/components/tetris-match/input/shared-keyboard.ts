// Half a keyboard for each of two people. No key ever belongs to both.
import { PLAYERS } from '../../../engine/match/step.js';
import type { Player } from '../../../engine/match/types.js';
import { setting, type Settings, type SettingValues } from '../../../shell/state/settings.js';

/** By physical position. Enter is left out, since it starts and resumes. */
const DEFAULT_KEYS = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  softDrop: ['KeyS', 'ArrowDown'],
  hardDrop: ['Space', 'KeyL'],
  cw: ['KeyW', 'ArrowUp'],
  ccw: ['KeyQ', 'KeyK'],
  hold: ['KeyE', 'KeyJ'],
};

export type Move = keyof typeof DEFAULT_KEYS;
export const MOVES = Object.keys(DEFAULT_KEYS) as Move[];

export interface Binding {
  readonly player: Player;
  readonly move: Move;
}

const BINDINGS = PLAYERS.flatMap((player) => MOVES.map((move): Binding => ({ player, move })));

export function settingOf({ player, move }: Binding): string {
  return `match.key.${player}.${move}`;
}

export function keyOf(settings: Settings, binding: Binding): string {
  return setting<string>(settings, settingOf(binding), DEFAULT_KEYS[binding.move][binding.player]);
}

export function bindingOf(settings: Settings, code: string): Binding | undefined {
  return BINDINGS.find((binding) => keyOf(settings, binding) === code);
}

/** The settings that give a key to `binding`. Whatever had that key gets the one that is given up. */
export function rebound(settings: Settings, binding: Binding, code: string): SettingValues {
  const owner = bindingOf(settings, code);
  return { ...(owner && { [settingOf(owner)]: keyOf(settings, binding) }), [settingOf(binding)]: code };
}

/** False is of no setting's type, so it stands for "no choice". */
export const NO_KEY_CHOICES: SettingValues = Object.fromEntries(
  BINDINGS.map((binding) => [settingOf(binding), false]),
);
