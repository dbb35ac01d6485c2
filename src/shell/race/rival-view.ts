// Shows the rival's game at the time that the player's own clock shows.
import { nothing, render, type ReactiveElement } from 'lit';
import { timer, type Subscription } from 'rxjs';
import { now } from '../../browser/clock.js';
import { isMotionLight, LIGHT_STEP_MS } from '../../browser/motion.js';
import type { Timeline } from '../../engine/replay/timeline.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import { isTicking, playTimeAt } from '../../engine/session.js';
import type { Translator } from '../i18n/translator.js';
import { has, type Update } from '../state/events.js';
import type { ElementState } from '../state/state.js';
import type { Notices } from '../ui/notices.js';
import { figuresOf, type Scorekeeper } from '../storage/scorekeeper.js';
import { rivalName } from './names.js';

/** However fast the rival moves, drawing it leaves the device to the player's own game. */
const SHORTEST_WAIT_MS = { full: 50, light: 200 };

export interface RivalData<G extends GameTypes> {
  state: ElementState<G>;
  translator: Translator;
  rival: G['state'];
  name: string;
}

export interface RivalViewPorts<G extends GameTypes> {
  host: ReactiveElement;
  rules: Rules<G>;
  scorekeeper: Scorekeeper<G>;
  state: () => ElementState<G>;
  translator: () => Translator;
  notices: Pick<Notices, 'announce'>;
  /** Undefined while its code is on its way. */
  template: () => ((data: RivalData<G>) => unknown) | undefined;
}

interface Position<G extends GameTypes> {
  timeline: Timeline<G>;
  state: G['state'];
  next: number;
}

export class RivalView<G extends GameTypes> {
  private position?: Position<G>;
  private wake?: Subscription;

  constructor(private readonly ports: RivalViewPorts<G>) {}

  /** A slow device shows the player's move first. */
  follow(update: Update<G>): void {
    const { session, identity } = update.state;
    if (!identity.rival || !isMotionLight() || !has(update, 'moved') || !isTicking(session))
      return this.draw();
    this.wake?.unsubscribe();
    this.wake = timer(LIGHT_STEP_MS).subscribe(() => this.draw());
  }

  draw(): void {
    const { host, rules, template } = this.ports;
    const [state, translator] = [this.ports.state(), this.ports.translator()];
    const { session, identity } = state;
    const box = identity.rival && host.shadowRoot?.querySelector<HTMLElement>('.rival');
    this.wake?.unsubscribe();
    if (!box || !identity.rival) return void (this.position = undefined);

    const timeline = identity.rival.timeline as Timeline<G>;
    const time = playTimeAt(session, now());
    const { state: rival, next } = this.advance(timeline, Math.min(time, timeline.end.elapsed));
    render(
      template()?.({ state, translator, rival, name: rivalName({ state, translator }) }) ?? nothing,
      box,
    );
    if (!isTicking(session) || time >= timeline.end.elapsed) return;
    const due = Math.min(timeline.commands[next]?.at ?? timeline.end.elapsed, rules.dueAt(rival));
    const shortest = SHORTEST_WAIT_MS[isMotionLight() ? 'light' : 'full'];
    this.wake = timer(Math.max(shortest, due - time)).subscribe(() => this.draw());
  }

  private advance(timeline: Timeline<G>, time: number): Position<G> {
    const { position: before, ports } = this;
    if (before?.timeline !== timeline || before.state.elapsed > time)
      return (this.position = { timeline, ...timeline.seek(time) });
    let { state, next } = before;
    while (timeline.commands[next]?.at <= time)
      state = ports.rules.step(state, timeline.commands[next++]).state;
    state = ports.rules.step(state, { type: 'tick', at: time }).state;
    if (before.state.status === 'playing' && state.status !== 'playing') this.announceEnd(state);
    return (this.position = { timeline, state, next });
  }

  private announceEnd(rival: G['state']): void {
    const { scorekeeper, notices } = this.ports;
    const [state, translator] = [this.ports.state(), this.ports.translator()];
    const [result] = figuresOf(scorekeeper, translator, rival);
    notices.announce(translator.t('rivalEnded', { name: rivalName({ state, translator }), result }));
  }
}
