// Decides what an element should sound like now.
import { filter, fromEvent, map, merge, Observable, take } from 'rxjs';
import type { Speaker } from '../../browser/audio/speaker.js';
import type { Phrase } from '../../browser/audio/synth.js';
import type { Lazy } from '../../browser/lazy.js';
import { windowOf } from '../../browser/presence.js';
import { optionError, type GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import { isTicking } from '../../engine/session.js';
import { AUDIO } from '../chunks/shared-chunks.js';
import { eventOf, has, type Update } from '../state/events.js';
import type { Message } from '../state/messages.js';
import type { SettingValues } from '../state/settings.js';
import { isOn, volumeOf } from '../state/sound-settings.js';
import type { ElementState } from '../state/state.js';

/** Sent on the window, so that games from separate scripts also take turns, and are switched together. */
const MUSIC_STARTED = 'tinsel-arcade-music';
const SWITCHED = 'tinsel-arcade-sound';

export interface Soundtrack<G extends GameTypes> {
  music: readonly Phrase[];
  effectOf(update: Update<G>): readonly Phrase[] | undefined;
}

export class Sound<G extends GameTypes> {
  /** For a gamepad, which the browser does not count as use of the page, and for browsers that don't tell. */
  hasBeenUsed = false;
  private isSwitchedIn = false;
  private speaker?: Speaker;
  private wantsMusic = false;
  /** Another game began its music later than this one. */
  private hasYielded = false;

  constructor(
    private readonly soundtrack: Lazy<Soundtrack<G>>,
    /** The scene's tune, which takes the place of the game's own. */
    private readonly tune: () => readonly Phrase[] | undefined,
    private readonly report: (error: GameError) => void,
  ) {}

  /** It can sound for as long as this is subscribed to. It emits what the player switches in the page's other games. */
  switchIn(host: Element): Observable<Message<G>> {
    const hostWindow = windowOf(host);
    const switches = fromEvent<CustomEvent<{ from: object; values: SettingValues }>>(window, SWITCHED).pipe(
      map(({ detail }) => detail),
    );
    const use = merge(
      ...['pointerup', 'keydown'].map((type) => fromEvent(hostWindow, type, { capture: true })),
    );
    return new Observable((subscriber) => {
      this.isSwitchedIn = true;
      subscriber.add(
        use
          .pipe(
            filter(({ isTrusted }) => isTrusted),
            take(1),
          )
          .subscribe(() => (this.hasBeenUsed = true)),
      );
      subscriber.add(
        fromEvent<CustomEvent>(window, MUSIC_STARTED).subscribe(({ detail }) => {
          this.hasYielded = detail !== this;
          if (this.hasYielded) this.speaker?.setMusic(undefined);
        }),
      );
      subscriber.add(
        switches.subscribe(
          ({ from, values }) => from === this || subscriber.next({ kind: 'settings', values, isEcho: true }),
        ),
      );
      return () => {
        this.speaker?.close();
        this.speaker = undefined;
        this.isSwitchedIn = this.wantsMusic = false;
      };
    });
  }

  follow(update: Update<G>): void {
    const { state } = update;
    if (state.session.phase !== 'running' || state.session.held) this.speaker?.silence();
    // The game that a person is playing has the better claim to the music.
    if (this.hasYielded && has(update, 'input')) this.wantsMusic = false;
    const change = eventOf(update, 'settings-changed');
    if (change && !change.isEcho && ['sound', 'music', 'volume'].some((name) => name in change.values))
      window.dispatchEvent(new CustomEvent(SWITCHED, { detail: { from: this, values: change.values } }));
    this.followMusic(state);
    const isAudible = eventOf(update, 'stepped')?.wasTicking && isOn(state, 'sound');
    const effect = isAudible && this.soundtrack.value?.effectOf(update);
    if (effect) this.wake(state)?.playEffect(effect);
  }

  followMusic(state: ElementState<G>): void {
    const speaker = isOn(state, 'music') && isTicking(state.session) ? this.wake(state) : undefined;
    if (speaker && !this.wantsMusic) window.dispatchEvent(new CustomEvent(MUSIC_STARTED, { detail: this }));
    this.wantsMusic = speaker !== undefined;
    this.speaker?.setMusic(
      speaker && !this.hasYielded
        ? state.config.musicSrc || (this.tune() ?? this.soundtrack.value?.music)
        : undefined,
    );
  }

  /** Nothing sounds before the visitor has used the page. */
  private wake({ settings }: ElementState<G>): Speaker | undefined {
    // eslint-disable-next-line local/browser-floor -- Firefox before 120 goes by `hasBeenUsed` alone.
    if (!this.isSwitchedIn || !(this.hasBeenUsed || navigator.userActivation?.hasBeenActive))
      return undefined;
    if (!AUDIO.value) return undefined;
    this.speaker ??= new AUDIO.value.Speaker((url) =>
      this.report(optionError('music-src', url, 'the file is missing or is not audio', 'music')),
    );
    this.speaker.setVolume(volumeOf(settings) / 100);
    return this.speaker;
  }
}
