// The scene that the kiosk shows, and its words in that scene.
import { sceneEnglish } from '../../src/scenes/english.js';
import { SCENES, type SceneName } from '../../src/scenes/table.js';
import { Translator } from '../../src/shell/i18n/translator.js';
import type { Language } from '../games.js';
import { sceneOn } from './seasons.js';
import type { KioskSettings } from './settings.js';
import { TEXTS, type KioskText } from './text.js';

export function sceneNow({ scene, hemisphere }: KioskSettings): SceneName {
  return scene === 'auto' ? sceneOn(new Date(), hemisphere) : scene;
}

/** The puzzle goes by the title that it has in the scene. */
export function textIn(language: Language, scene: SceneName): KioskText {
  const [text, { words }] = [TEXTS[language], SCENES[scene]];
  if (!('treeTitle' in words)) return text;
  return {
    ...text,
    tree: new Translator(language, sceneEnglish).t(words.treeTitle),
    smallTree: text.smallPuzzle,
  };
}
