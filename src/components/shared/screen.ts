// What is open over the game, where the focus is, and what is being said.
import type { ReactiveController } from 'lit';
import { now } from '../../browser/clock.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Cabinet } from './cabinet.js';

export type Panel = 'help' | 'settings' | 'records' | 'copyThis';

export class Screen<G extends GameTypes> implements ReactiveController {
  panel?: Panel;
  /** A line for the player to read. The next move or panel clears it. */
  note = '';
  announcement = '';
  private notedAt = 0;
  private opener?: HTMLElement | null;
  private focusAfterDrawing?: () => HTMLElement | null | undefined;

  constructor(private readonly cabinet: Cabinet<G>) {}

  get noteAge(): number {
    return now() - this.notedAt;
  }

  private get focused(): HTMLElement | null {
    return (this.cabinet.host.shadowRoot?.activeElement ?? null) as HTMLElement | null;
  }

  find<T extends Element = HTMLElement>(selector: string): T | null | undefined {
    return this.cabinet.host.shadowRoot?.querySelector<T>(selector);
  }

  hostUpdate(): void {
    const { focused } = this;
    // A redraw can remove or hide what has the focus, which would send a keyboard user back to the top of the page.
    if (focused)
      this.focusAfterDrawing ??= () =>
        focused.isConnected && !focused.closest('[inert]') ? focused : undefined;
  }

  hostUpdated(): void {
    const choose = this.focusAfterDrawing;
    this.focusAfterDrawing = undefined;
    const target = choose && (choose() ?? this.home());
    if (target && target !== this.focused) target.focus({ preventScroll: true });
  }

  /** Where the focus belongs when it has no better place. */
  home(): HTMLElement | null | undefined {
    const board = this.cabinet.presenter.focusTarget();
    return (
      this.find('[role=dialog]') ??
      (board && !board.closest('[inert]') ? board : (this.find('.primary') ?? this.find('.frame')))
    );
  }

  takeFocus(): void {
    this.focusAfterDrawing = () => undefined;
    this.cabinet.host.requestUpdate();
  }

  open(panel: Panel): void {
    this.cabinet.attention.pause();
    if (!this.panel) this.opener = this.focused;
    this.panel = panel;
    this.note = '';
    this.takeFocus();
  }

  close(): void {
    if (!this.panel) return;
    const { opener } = this;
    this.panel = this.opener = undefined;
    this.note = '';
    if (this.focused)
      this.focusAfterDrawing = () => (opener?.isConnected && !opener.closest('[inert]') ? opener : undefined);
    this.cabinet.host.requestUpdate();
  }

  say(note: string): void {
    if (note === this.note) return;
    this.note = note;
    this.notedAt = now();
    if (note) this.announce(note);
    this.cabinet.host.requestUpdate();
  }

  announce(text: string): void {
    // A screen reader says nothing when the text is the same as before, so a repeat differs by a space.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.cabinet.regions.drawSoon('status');
  }

  /** For a gamepad, which has no Tab key. */
  moveFocus(step: number): void {
    const area = this.find('[role=dialog]') ?? this.find('.frame');
    const stops = [
      ...(area?.querySelectorAll<HTMLElement>('button, [type=checkbox], [type=radio]') ?? []),
    ].filter((stop) => stop.offsetParent && !stop.closest('[inert]'));
    const current = stops.findIndex((stop) => stop === this.focused);
    const next =
      current < 0 ? (this.find('.primary') ?? stops[0]) : stops.at((current + step) % stops.length);
    area?.classList.add('by-pad');
    next?.focus();
  }

  pressFocused(): void {
    if (this.focused?.matches('button, input')) this.focused.click();
    else if (!this.panel) this.cabinet.toggle(true);
  }
}
