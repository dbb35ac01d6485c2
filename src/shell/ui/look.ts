// Turns the host's `theme`, `scene` and backdrop into what can be drawn now.
import type { ReactiveElement } from 'lit';
import {
  distinctUntilChanged,
  filter,
  map,
  merge,
  of,
  Subject,
  switchMap,
  takeWhile,
  timer,
  type Observable,
} from 'rxjs';
import { LOADER_TAG, type Loader } from '../../browser/loader-tag.js';
import { sceneEnglish } from '../../scenes/english.js';
import plain from '../../scenes/plain.js';
import type { Scene } from '../../scenes/scene.js';
import { SCENES, type SceneName } from '../../scenes/table.js';
import { ChunkLoader, missingChunk } from '../chunks/chunk-loader.js';
import { during } from '../connection.js';
import { reportError } from '../fire.js';
import { addEnglish, type TextsOf } from '../i18n/messages.js';
import type { Config } from '../state/config.js';
import { readColours } from './colours.js';
import { PatchableSubject } from './patchable-subject.js';
import { slottedPicture, type PictureStatus } from './slotted-picture.js';
import { themesOf, type FixedTheme } from './theme.js';

declare module '../i18n/messages.js' {
  interface Texts extends TextsOf<typeof sceneEnglish> {}
}

addEnglish(sceneEnglish);

export type LookConfig = Pick<Config, 'theme' | 'scene'>;

export interface Look {
  theme: FixedTheme;
  scene: Scene;
  /** The first scene is on its way. Nothing shows meanwhile, so that no other scene is seen first. */
  isPending: boolean;
  backdrop: PictureStatus;
}

/** After this long, the game is worth more than its scene, and `plain` stands in. */
const PATIENCE_MS = 1500;
const FLAT_SKY = { speck: 'transparent', glow: 0, tint: 1, red: 0, yellow: 0, blush: 0 };

/** Gives a function that fetches a scene. It emits the scene, with `plain` before it if it is slow or fails. */
function sceneFetcher(
  host: ReactiveElement,
  connection: Observable<boolean>,
): (name: SceneName) => Observable<Scene> {
  const failures = new Subject<void>();
  let hasReported = false;
  const loader = new ChunkLoader({
    connection,
    isConnected: () => host.isConnected,
    failed() {
      failures.next();
      if (!hasReported) reportError(host, missingChunk());
      hasReported = true;
    },
    recovered: () => (hasReported = false),
  });
  return (name) => {
    const { art } = SCENES[name];
    art.value ??= (customElements.get(LOADER_TAG) as Loader | undefined)?.scenes[name] as Scene | undefined;
    if (art.value) return of(art.value);
    loader.load(art);
    return merge(timer(PATIENCE_MS), failures, loader.loaded.pipe(filter(() => Boolean(art.value)))).pipe(
      map(() => art.value ?? plain),
      takeWhile(() => !art.value, true),
    );
  };
}

/** Hands the scene's colours to the frame's styles, each time that the element has been drawn in others. */
function applyColours(host: ReactiveElement, look: () => Look): void {
  let applied: object | undefined;
  host.addController({
    hostUpdated() {
      const { scene, theme } = look();
      const colours = scene.colours[theme === 'daylight' ? theme : 'night'];
      const frame = host.renderRoot.querySelector<HTMLElement>('.frame');
      if (colours === applied || !frame) return;
      const lamps = scene.lampColours.map((colour, index) => [`lamp-${index + 1}`, colour]);
      for (const [name, value] of [...Object.entries({ ...FLAT_SKY, ...colours }), ...lamps])
        frame.style.setProperty(`--_scene-${name}`, String(value));
      if (applied) readColours(host);
      applied = colours;
    },
  });
}

/** While a later scene is on its way, the one before it stays. */
export function followLook(
  host: ReactiveElement,
  connection: Observable<boolean>,
  configs: Observable<LookConfig>,
): PatchableSubject<Look> {
  const look = new PatchableSubject<Look>({
    theme: 'night',
    scene: plain,
    isPending: true,
    backdrop: 'none',
  });
  const each = <Name extends keyof LookConfig>(name: Name): Observable<LookConfig[Name]> =>
    configs.pipe(
      map((config) => config[name]),
      distinctUntilChanged(),
    );
  during(connection, () => each('theme').pipe(switchMap((theme) => themesOf(host, theme)))).subscribe(
    (theme) => look.patch({ theme }),
  );
  during(connection, () => slottedPicture(host, 'backdrop')).subscribe((backdrop) =>
    look.patch({ backdrop }),
  );
  const fetchScene = sceneFetcher(host, connection);
  during(connection, () => each('scene').pipe(switchMap(fetchScene))).subscribe((scene) =>
    look.patch({ scene, isPending: false }),
  );
  applyColours(host, () => look.value);
  return look;
}

/** The classes that a look gives to an element's frame. */
export function frameClasses({ theme, isPending, backdrop }: Look): string {
  return `frame ${theme} backdrop-${backdrop} ${isPending ? 'pending' : ''}`;
}
