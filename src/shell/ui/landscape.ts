// Draws a scene's art: its sky, its land, and what crosses the screen at a win.
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { scatter, times, type Art } from '../../scenes/art.js';
import type { Scene } from '../../scenes/scene.js';

const PARTICLES = 36;

function renderParts(art: Art): unknown[] {
  return art.map((part) => {
    if (!Array.isArray(part)) return svg`<g transform=${part.transform}>${renderParts(part.art)}</g>`;
    const [paint, path, width] = part;
    return svg`<path d=${path} .style=${width ? `fill:none;stroke:${paint};stroke-width:${width}` : `fill:${paint}`} />`;
  });
}

/** For the inside of an `<svg>` that has round joins and caps, as the class `art` gives. */
export function renderArt(art: Art): unknown {
  return guard([art], () => renderParts(art));
}

export function renderSky({ sky }: Scene): unknown {
  const corner = (side: 'left' | 'right'): unknown =>
    sky && html`<svg class="art ${side}" viewBox="0 0 100 100">${renderArt(sky[side])}</svg>`;
  return html`<div class="sky" aria-hidden="true">
    <div class="stars"></div>
    ${corner('left')}${corner('right')}
  </div>`;
}

/** The sky and the land. They fill a size container, with the foot of the picture `--_ground` above its lower edge. */
export function renderLandscape(scene: Scene): unknown {
  return html`<div class="landscape" aria-hidden="true">
    ${renderSky(scene)}
    <svg class="art land" viewBox="-12 -3.2 24 4">${renderArt(scene.panorama ?? scene.land)}</svg>
  </div>`;
}

/** It plays once, when it is first drawn. */
export function renderParticles({ finish }: Scene): unknown {
  if (!finish || finish === 'snow') return nothing;
  const piece = (index: number): unknown =>
    html`<svg
      class="art"
      viewBox="-1 -1 2 2"
      .style=${`--_across:${(index + scatter(index)) / PARTICLES};--_wait:${scatter(index + 50)};--_size:${scatter(index + 99)};--_spin:${scatter(index + 200) - 0.5}`}
    >
      ${renderArt(finish.pieces[index % finish.pieces.length])}
    </svg>`;
  return html`<div class="particles ${finish.motion}" aria-hidden="true">${times(PARTICLES, piece)}</div>`;
}

export const BACKDROP = html`<slot name="backdrop"></slot>`;
