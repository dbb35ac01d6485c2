// When each chunk is fetched: at its first use, or after the first move if that comes sooner.
import type { CSSResult, ReactiveElement } from 'lit';
import { distinctUntilChanged, filter, map, startWith, switchMap, take, type Observable } from 'rxjs';
import type { Lazy } from '../../browser/lazy.js';
import { contentChanges } from '../../browser/presence.js';
import type { Robot } from '../../engine/autoplay.js';
import type { GameTypes } from '../../engine/rules.js';
import { during } from '../connection.js';
import type { Soundtrack } from '../outputs/sound.js';
import type { RivalData } from '../race/rival-view.js';
import { isOn } from '../state/sound-settings.js';
import type { ElementState } from '../state/state.js';
import type { ReadInvitation } from '../storage/sharing.js';
import { adoptStyles } from '../ui/adopt-styles.js';
import type { ChunkLoader } from './chunk-loader.js';
import { AUDIO, DIALOGS, GREETING } from './shared-chunks.js';

/** The chunks that are a game's own. */
export interface GameChunks<G extends GameTypes> {
  /** Its help and settings, and whatever else of its board can wait. */
  panels: Lazy<{
    styles: CSSResult;
    readInvitation?: ReadInvitation<G>;
    renderRival?: (data: RivalData<G>) => unknown;
  }>;
  /** A game without this brings its own robot, as an input. */
  robot?: Lazy<Robot<G>>;
  soundtrack: Lazy<Soundtrack<G>>;
}

export function scheduleChunks<G extends GameTypes>(
  { panels, robot, soundtrack }: GameChunks<G>,
  states: Observable<ElementState<G>>,
  loader: ChunkLoader,
): void {
  const onEach = (reasonOf: (state: ElementState<G>) => unknown): Observable<unknown> =>
    states.pipe(map(reasonOf), distinctUntilChanged(), filter(Boolean));
  const loadFor = (reasonOf: (state: ElementState<G>) => unknown, ...chunks: Lazy<unknown>[]): void => {
    for (const chunk of chunks) if (!chunk.value) onEach(reasonOf).subscribe(() => loader.load(chunk));
  };
  loadFor(({ dialog }) => dialog, DIALOGS, panels);
  loadFor(({ session }) => session.playback?.timeline, DIALOGS);
  loadFor(({ identity }) => identity.rival?.timeline, DIALOGS, panels);
  // The last card has a challenge on it, and in a contest the first may have an entry.
  loadFor(
    (state) => (state.session.isAttended && state.session.game.status !== 'playing') || state.entry,
    DIALOGS,
  );
  if (robot) loadFor(({ session }) => session.isRobotOn, robot);
  loadFor(
    (state) => state.session.phase === 'running' && (isOn(state, 'sound') || isOn(state, 'music')),
    AUDIO,
    soundtrack,
  );
  onEach(({ session }) => session.isAttended)
    .pipe(take(1))
    .subscribe(() =>
      [panels, DIALOGS, robot, AUDIO, soundtrack].forEach((chunk) => chunk && loader.preload(chunk)),
    );
}

/** Only an element with content of the host's needs the code that sets it. */
export function connectGreetings(
  host: ReactiveElement,
  connection: Observable<boolean>,
  loader: ChunkLoader,
): void {
  during(connection, () => contentChanges(host).pipe(startWith(null)))
    .pipe(
      filter(() => host.childElementCount > 0),
      take(1),
      switchMap(() => loader.arrivalOf(GREETING)),
    )
    .subscribe(({ followGreetings }) => followGreetings(host, connection));
}

/** A chunk may have been fetched by another element, so this looks before each drawing. */
export function adoptChunkStyles<G extends GameTypes>(
  host: ReactiveElement,
  { panels }: GameChunks<G>,
): void {
  const adopt = (): void =>
    adoptStyles(
      host.renderRoot as ShadowRoot,
      [DIALOGS, GREETING, panels].flatMap(({ value }) => value?.styles ?? []),
    );
  host.addController({ hostConnected: adopt, hostUpdate: adopt });
}
