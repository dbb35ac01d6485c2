// A scene in small, drawn from its own art.
import { css, html, LitElement, svg, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ReplaySubject } from 'rxjs';
import { at, lampColour } from '../../../src/scenes/art.js';
import type { TreeOutline } from '../../../src/scenes/scene.js';
import type { SceneName } from '../../../src/scenes/table.js';
import { connectionOf } from '../../../src/shell/connection.js';
import { followColours } from '../../../src/shell/ui/colours.js';
import { renderArt, renderSky } from '../../../src/shell/ui/landscape.js';
import { landscapeStyles } from '../../../src/shell/ui/landscape.styles.js';
import { followLook, frameClasses, type Look, type LookConfig } from '../../../src/shell/ui/look.js';
import type { Theme } from '../../../src/shell/ui/theme.js';
import { themeStyles } from '../../../src/shell/ui/theme.styles.js';

// prettier-ignore
const TREE: TreeOutline = { middle: 0, reaches: [0, 1, 2, 3], tiers: [[0, 1], [2, 3]], isTriangle: true };
const GROUND = 5.4;
const WIRES = 'M0 4.5V.5M0 1.5h1M0 2.5h-2M0 3.5h-3M0 3.5h3M1 3.5v-1';
// prettier-ignore
const LAMPS = [[0, 0.5], [1, 1.5], [-2, 2.5], [1, 2.5], [-3, 3.5], [3, 3.5]];

class ScenePicture extends LitElement {
  static override styles = [
    themeStyles,
    landscapeStyles,
    css`
      :host {
        display: block;
        width: 100%;
        aspect-ratio: 4 / 3;
        pointer-events: none;
        /* As in the preview, the theme auto goes by the owner's device, not by this dark page. */
        color-scheme: normal;
      }
      .frame {
        position: relative;
        height: 100%;
        container-type: size;
        overflow: hidden;
        border-radius: 8px;
        background: linear-gradient(var(--_background), var(--_mid-sky), var(--_glow) 80%);
      }
      .frame > svg {
        position: absolute;
        inset: 0;
      }
    `,
  ];

  @property() scene: SceneName = 'winter';
  @property() theme: Theme = 'night';
  @state() private look!: Look;
  private readonly configs = new ReplaySubject<LookConfig>(1);

  constructor() {
    super();
    const connection = connectionOf(this);
    followLook(this, connection, this.configs).subscribe((look) => (this.look = look));
    followColours(this, connection);
  }

  protected override willUpdate(): void {
    this.configs.next({ scene: this.scene, theme: this.theme });
  }

  protected override render(): TemplateResult {
    const { scene } = this.look;
    const art = [
      at(0, GROUND, scene.land),
      ...scene.tree(TREE),
      at(0, GROUND, scene.props),
      at(0, -0.9, scene.topper ?? [], 0.85),
    ];
    return html`<div class=${frameClasses(this.look)} aria-hidden="true">
      <i class="probe"></i>${renderSky(scene)}
      <svg class="art" viewBox="-6 -2.3 12 9">
        ${renderArt(art)}
        <path d=${WIRES} fill="none" stroke="#ffe9b0" stroke-width=".14" />
        ${LAMPS.map(([x, y], index) => svg`<circle cx=${x} cy=${y} r=".3" .style=${`fill: ${lampColour(index)}`} />`)}
      </svg>
    </div>`;
  }
}

customElements.define('maker-scene', ScenePicture);

export function scenePicture(scene: SceneName, theme: Theme): TemplateResult {
  return html`<maker-scene .scene=${scene} .theme=${theme}></maker-scene>`;
}
