// The kiosk's page: it draws the screens, and takes the keys and the stick.
import { html, LitElement, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { motion } from '../../src/browser/motion.js';
import { takeSlowPressesAsTaps } from '../../src/shell/inputs/slow-presses.js';
import '../languages.js';
import { Flow } from './flow.js';
import { inputs, focusFirstChoice, focusNearestButton, type Input } from './inputs.js';
import { layoutFor } from './layout.js';
import { lockDown } from './lockdown.js';
import { settings } from './page-settings.js';
import { contentsOf } from './screens.js';
import { styles } from './styles.js';

const DOUBLE_PRESS_MS = 500;

class ArcadeKiosk extends LitElement {
  static override styles = styles;

  @state() private isLogoMissing = false;
  private lastOk = -Infinity;
  private readonly changed = (): void => this.requestUpdate();
  private readonly renderLayout = layoutFor(settings, this.changed);
  private readonly flow = new Flow(this.changed, () => this.performUpdate());

  protected override firstUpdated(): void {
    inputs().subscribe((input) => this.take(input));
    this.flow.start();
  }

  protected override updated(): void {
    document.documentElement.lang = this.flow.language;
    const hasButtons = ['chooser', 'result', 'hint', 'pin', 'staff'].includes(this.flow.screen);
    if (hasButtons && !this.shadowRoot?.activeElement?.matches('button')) focusFirstChoice(this.area);
  }

  private get area(): ParentNode {
    return this.renderRoot.querySelector('.dialog') ?? this.renderRoot;
  }

  private take({ name, event }: Input): void {
    const { flow } = this;
    const { screen } = flow;
    const focused = this.shadowRoot?.activeElement ?? null;
    const onlyWakes = flow.wake();
    if (screen === 'playing' && !onlyWakes) return void (focused || flow.visit?.element.focus());
    // The press is the kiosk's alone: it must not also be the first move of the game that it starts.
    if (event?.key !== 'Tab') event?.preventDefault();
    event?.stopPropagation();
    const isSecondOk =
      name === 'ok' &&
      (event?.repeat || (screen === 'staff' && performance.now() - this.lastOk < DOUBLE_PRESS_MS));
    this.lastOk = name === 'ok' ? performance.now() : -Infinity;
    if (onlyWakes || isSecondOk || screen === 'ending') return;
    if (screen === 'attract') flow.play(flow.offer);
    else if (screen === 'initials') flow.result?.initials?.take(name);
    else if (name === 'ok') (focused as HTMLElement | null)?.click();
    else if (/^(up|down|left|right)$/.test(name)) focusNearestButton(this.area, focused, name);
    else if ((screen === 'pin' || screen === 'staff') && name === 'back') flow.choose();
    else if (screen === 'pin' && /^\d$/.test(name)) flow.pinPad.type(name);
  }

  protected override render(): TemplateResult {
    if (this.flow.screen === 'dark') return html`<div class="kiosk" data-screen="dark"></div>`;
    return this.renderLayout(contentsOf(this.flow, this.isLogoMissing, () => (this.isLogoMissing = true)));
  }
}

document.title = settings.title;
lockDown();
takeSlowPressesAsTaps();
motion.setting = settings.motion;
customElements.define('arcade-kiosk', ArcadeKiosk);
