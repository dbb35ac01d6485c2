// Every scene. A new one is a module beside this file, and a row here.
import { lazy, type Lazy } from '../browser/lazy.js';
import plain from './plain.js';
import type { Scene } from './scene.js';

/** The keys that stand in for winter's wherever there is no Christmas. */
const ANY_SEASON = {
  treeTitle: 'plainTitle',
  treeWon: 'plainWon',
  tree: 'wideShape',
  fir: 'slimShape',
  hintEdge: 'hintBorder',
  whyEdge: 'whyBorder',
  calendarTitle: 'countdownTitle',
  allLit: 'allDoorsLit',
} as const;

/** The first is the default. `plain` is always here, since it stands in for a scene whose file doesn't come. */
export const SCENES = {
  winter: { art: lazy<Scene>(() => import('./winter.js')), words: {} },
  spring: {
    art: lazy<Scene>(() => import('./spring.js')),
    words: { ...ANY_SEASON, treeTitle: 'springTitle', treeWon: 'springWon' },
  },
  summer: {
    art: lazy<Scene>(() => import('./summer.js')),
    words: { ...ANY_SEASON, treeTitle: 'summerTitle', treeWon: 'summerWon' },
  },
  autumn: {
    art: lazy<Scene>(() => import('./autumn.js')),
    words: { ...ANY_SEASON, treeTitle: 'autumnTitle', treeWon: 'autumnWon' },
  },
  party: {
    art: lazy<Scene>(() => import('./party.js')),
    words: { ...ANY_SEASON, treeTitle: 'partyTitle', treeWon: 'partyWon' },
  },
  plain: { art: { value: plain } as Lazy<Scene>, words: ANY_SEASON },
} as const;

export type SceneName = keyof typeof SCENES;
export const SCENE_NAMES = Object.keys(SCENES) as SceneName[];
