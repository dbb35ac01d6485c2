import { css } from 'lit';

/** The well's colours and the cells', which a diagram shares with the board. */
export const blockStyles = css`
  .block {
    --_colour: var(--tetris-block, #8a93a8);
    fill: var(--_colour);
  }
  .I {
    --_colour: var(--tetris-i, var(--_piece-i, #ff7a6b));
  }
  .O {
    --_colour: var(--tetris-o, var(--_piece-o, #8fd9ff));
  }
  .T {
    --_colour: var(--tetris-t, var(--_piece-t, #ffc857));
  }
  .S {
    --_colour: var(--tetris-s, var(--_piece-s, #b497ff));
  }
  .Z {
    --_colour: var(--tetris-z, var(--_piece-z, #3fd0ae));
  }
  .J {
    --_colour: var(--tetris-j, var(--_piece-j, #ff94cb));
  }
  .L {
    --_colour: var(--tetris-l, var(--_piece-l, #6b93ff));
  }

  .conventional {
    --_piece-i: #2fd3e8;
    --_piece-o: #f7d436;
    --_piece-t: #b865ea;
    --_piece-s: #58cf52;
    --_piece-z: #f2504f;
    --_piece-j: #4a7bf7;
    --_piece-l: #f99331;
  }

  .light {
    fill: #fff5;
  }
  .shade {
    fill: #0003;
  }

  .mark {
    display: none;
    fill: none;
    stroke: #000c;
    stroke-width: 0.09;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .marked .mark {
    display: inline;
  }

  @media (forced-colors: active) {
    .block {
      fill: CanvasText;
    }
    .mark {
      display: inline;
      stroke: Canvas;
    }
  }
`;
