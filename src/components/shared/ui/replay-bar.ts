import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatTime } from '../../../browser/clock.js';
import type { Timeline } from '../../../engine/replay/timeline.js';
import type { GameTypes } from '../../../engine/rules.js';
import type { Cabinet } from '../cabinet.js';
import { iconButton, ICONS } from './widgets.js';

const SPEEDS = [1, 2, 4, 8, 0.5];
/** How far an arrow key moves the seek bar. */
const SEEK_STEP_MS = 1000;

export function renderReplayBar<G extends GameTypes>(cabinet: Cabinet<G>, timeline: Timeline<G>): unknown {
  const { game, director, sharing } = cabinet;
  const { t, number } = cabinet.wording;
  if (!cabinet.shows('play') && !director.leaveReplay) return nothing;
  const playing = game.status === 'playing';
  const { speed } = game.session;
  const { elapsed } = game.state;
  const length = timeline.end.elapsed;
  const seek = (event: Event): void => {
    const time = Math.min(length, SEEK_STEP_MS * +(event.target as HTMLInputElement).value);
    game.showReplay(timeline, time, { playing, speed });
  };
  const nextSpeed = (): void =>
    game.showReplay(timeline, game.elapsed, {
      playing,
      speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length],
    });
  const position = `${formatTime(elapsed)} / ${formatTime(length)}`;

  return html`<div class="replay" part="replay" role="group" aria-label=${t('replay')}>
    <input
      type="range"
      part="seek"
      aria-label=${t('position')}
      aria-valuetext=${position}
      max=${Math.ceil(length / SEEK_STEP_MS)}
      .value=${live(String(Math[elapsed < length ? 'floor' : 'ceil'](elapsed / SEEK_STEP_MS)))}
      @input=${seek}
    />
    <span class="position">${position}</span>
    <div class="actions">
      ${iconButton('play', t(playing ? 'pause' : 'play'), playing ? ICONS.pause : ICONS.play, () => cabinet.toggle(true))}
      <button
        class="round"
        part="button speed"
        aria-label="${t('speed')} ${number(speed)}×"
        @click=${nextSpeed}
      >
        ${number(speed)}×
      </button>
      ${cabinet.shows('share') ? iconButton('copy', t('copy'), ICONS.share, () => sharing.copyReplay()) : nothing}
      ${cabinet.shows('data') ? iconButton('save', t('saveFile'), ICONS.save, () => sharing.saveReplay()) : nothing}
      ${director.leaveReplay ? iconButton('close', t('close'), ICONS.close, () => director.stopWatching()) : nothing}
    </div>
  </div>`;
}
