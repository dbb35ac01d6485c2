import { css } from 'lit';

export const bodyStyles = css`
  .slab {
    fill: var(--_slab, var(--_foliage));
    stroke: var(--_slab, var(--_foliage));
  }
  .slab-rim {
    stroke: var(--tree-frost, var(--_rim, var(--_edge)));
  }
  .star {
    --_slab: var(--tree-foliage, #27295e);
    --_rim: var(--_topper);
  }
  .heart {
    --_slab: var(--tree-foliage, #5a1529);
    --_rim: #ffb9c2;
  }
  .snowman {
    --_slab: var(--tree-foliage, #294873);
    --_rim: #fff;
  }

  .hat {
    fill: #232838;
    stroke: var(--_rim);
    stroke-width: 0.06;
  }
  .ribbon {
    fill: var(--tree-bulb-1, #ff5a5f);
  }
  .twig {
    fill: none;
    stroke: var(--_socket);
    stroke-width: 0.16;
  }
`;
