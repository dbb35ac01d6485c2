// Decides what an element should sound like now.
import type { ReactiveController } from 'lit';
import { fromEvent, type Subscription } from 'rxjs';
import { Speaker } from '../../../browser/audio/speaker.js';
import { optionError } from '../../../engine/errors.js';
import type { GameTypes } from '../../../engine/rules.js';
import { isTicking, type Update } from '../../../engine/session.js';
import type { Cabinet } from '../cabinet.js';

/** Sent on the window, so that games from separate scripts also take turns. */
const MUSIC_STARTED = 'tinsel-arcade-music';
const DEFAULT_VOLUME = 80;

export class Sound<G extends GameTypes> implements ReactiveController {
  private speaker?: Speaker;
  private wantsMusic = false;
  /** Another game began its music later than this one. */
  private hasYielded = false;
  private listening?: Subscription;

  constructor(private readonly cabinet: Cabinet<G>) {
    cabinet.host.addController(this);
  }

  get volume(): number {
    return Math.max(0, Math.min(100, this.cabinet.preferences.get('volume', DEFAULT_VOLUME)));
  }

  isOn(kind: 'sound' | 'music'): boolean {
    const { preferences, director } = this.cabinet;
    return Boolean(preferences.changed[kind] ?? director.setup[kind] ?? preferences.get(kind, false));
  }

  hostConnected(): void {
    this.listening = fromEvent<CustomEvent>(window, MUSIC_STARTED).subscribe(({ detail }) => {
      this.hasYielded = detail !== this;
      if (this.hasYielded) this.speaker?.setMusic(undefined);
    });
  }

  hostDisconnected(): void {
    this.listening?.unsubscribe();
    this.speaker?.close();
    this.speaker = undefined;
    this.wantsMusic = false;
  }

  hostUpdated(): void {
    this.followMusic();
  }

  follow(update: Update<G>): void {
    const { session, before, message } = update;
    if (session.phase !== 'running' || session.held) this.speaker?.silence();
    // The game that a person is playing has the better claim to the music.
    if (this.hasYielded && message.kind === 'command' && message.source === 'player') this.wantsMusic = false;
    if (isTicking(session) !== isTicking(before) || !this.wantsMusic) this.followMusic();
    const effect = isTicking(before) && this.isOn('sound') && this.cabinet.definition.effectOf(update);
    if (effect) this.wake()?.playEffect(effect);
  }

  private followMusic(): void {
    const { game, director, definition } = this.cabinet;
    const speaker = this.isOn('music') && isTicking(game.session) ? this.wake() : undefined;
    if (speaker && !this.wantsMusic) window.dispatchEvent(new CustomEvent(MUSIC_STARTED, { detail: this }));
    this.wantsMusic = speaker !== undefined;
    this.speaker?.setMusic(
      speaker && !this.hasYielded ? director.setup.musicSrc || definition.music : undefined,
    );
  }

  /** Nothing sounds before the visitor has used the page. A gamepad does not count as use for the browser. */
  private wake(): Speaker | undefined {
    const { host, events, controls } = this.cabinet;
    if (!host.isConnected || !(navigator.userActivation.hasBeenActive || controls.hasUsedPad))
      return undefined;
    this.speaker ??= new Speaker((url) =>
      events.report(optionError('music-src', url, 'the file is missing or is not audio', 'music'), false),
    );
    this.speaker.setVolume(this.volume / 100);
    return this.speaker;
  }
}
