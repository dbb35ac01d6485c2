// Decides what an element should sound like now.
import { fromEvent, Observable } from 'rxjs';
import { Speaker } from '../../../browser/audio/speaker.js';
import type { Phrase } from '../../../browser/audio/synth.js';
import { optionError, type GameError } from '../../../engine/errors.js';
import type { GameTypes } from '../../../engine/rules.js';
import { isTicking } from '../../../engine/session.js';
import type { Life, Update } from '../play/life.js';
import { isOn, volumeOf } from './switches.js';

/** Sent on the window, so that games from separate scripts also take turns. */
const MUSIC_STARTED = 'tinsel-arcade-music';

export interface Score<G extends GameTypes> {
  music: readonly Phrase[];
  effectOf(update: Update<G>): readonly Phrase[] | undefined;
}

export class Sound<G extends GameTypes> {
  /** A gamepad does not count as use of the page for the browser. */
  hasUsedPad = false;
  private isSwitchedIn = false;
  private speaker?: Speaker;
  private wantsMusic = false;
  /** Another game began its music later than this one. */
  private hasYielded = false;

  constructor(
    private readonly score: Score<G>,
    private readonly report: (error: GameError) => void,
  ) {}

  /** It can sound for as long as this is subscribed to. */
  switchIn(): Observable<never> {
    return new Observable((subscriber) => {
      this.isSwitchedIn = true;
      subscriber.add(
        fromEvent<CustomEvent>(window, MUSIC_STARTED).subscribe(({ detail }) => {
          this.hasYielded = detail !== this;
          if (this.hasYielded) this.speaker?.setMusic(undefined);
        }),
      );
      return () => {
        this.speaker?.close();
        this.speaker = undefined;
        this.isSwitchedIn = this.wantsMusic = false;
      };
    });
  }

  follow(update: Update<G>): void {
    const { life, before, message } = update;
    if (life.session.phase !== 'running' || life.session.held) this.speaker?.silence();
    // The game that a person is playing has the better claim to the music.
    if (this.hasYielded && message.kind === 'command' && message.source === 'player') this.wantsMusic = false;
    this.followMusic(life);
    const effect = isTicking(before.session) && isOn(life, 'sound') && this.score.effectOf(update);
    if (effect) this.wake(life)?.playEffect(effect);
  }

  private followMusic(life: Life<G>): void {
    const speaker = isOn(life, 'music') && isTicking(life.session) ? this.wake(life) : undefined;
    if (speaker && !this.wantsMusic) window.dispatchEvent(new CustomEvent(MUSIC_STARTED, { detail: this }));
    this.wantsMusic = speaker !== undefined;
    this.speaker?.setMusic(speaker && !this.hasYielded ? life.setup.musicSrc || this.score.music : undefined);
  }

  /** Nothing sounds before the visitor has used the page. */
  private wake({ settings }: Life<G>): Speaker | undefined {
    if (!this.isSwitchedIn || !(navigator.userActivation.hasBeenActive || this.hasUsedPad)) return undefined;
    this.speaker ??= new Speaker((url) =>
      this.report(optionError('music-src', url, 'the file is missing or is not audio', 'music')),
    );
    this.speaker.setVolume(volumeOf(settings) / 100);
    return this.speaker;
  }
}
