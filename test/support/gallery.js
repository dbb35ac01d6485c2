// One page of fixed scenes, for comparing browsers by their pictures.
import { PNG } from 'pngjs';

const BRAND =
  '--tinsel-background: #fdf3e1; --tinsel-text: #3b0d1c; --tinsel-accent: #14532d; --tinsel-font: serif';
const SCENES = [
  ['xmas-tree-puzzle', '', ''],
  ['tetris-board', '', ''],
  ['xmas-tree-puzzle', 'theme="daylight" autostart', ''],
  ['tetris-board', 'theme="retro" mode="zen" autostart', ''],
  ['xmas-tree-puzzle', 'data-opens="help"', BRAND],
  ['tetris-board', 'mode="zen" autostart', BRAND],
];
export const SCENE = { width: 400, height: 400, count: SCENES.length, abreast: 3 };

export const GALLERY = `<style>body { margin: 0; display: grid; grid: auto-flow 400px / repeat(3, 400px); overflow: hidden }</style>
  ${SCENES.map(([tag, attributes, style]) => `<${tag} seed="gallery" storage="off" ${attributes} style="${style}"></${tag}>`).join('')}`;

/** Brings every scene to rest. It is sent to the page as text. */
export async function poseGallery() {
  const frames = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 50))));
  await frames();
  for (const game of document.body.children) {
    if (game.autostart)
      for (let move = 0; move < 5; move++)
        game.send({ type: game.localName === 'tetris-board' ? 'hard-drop' : 'hint' });
    if (game.dataset.opens) game.shadowRoot.querySelector(`[part~=${game.dataset.opens}]`).click();
  }
  for (let round = 0; round < 2; round++) {
    await frames();
    for (const game of document.body.children)
      for (const animation of game.shadowRoot?.getAnimations() ?? []) animation.finish();
  }
  await frames();
}

/** For each scene, the root mean square difference of two pictures, from 0 to 1, in blocks too coarse to see fonts. */
export function differences(...files) {
  const BLOCK = 25;
  const pictures = files.map((file) => PNG.sync.read(Buffer.from(file)));
  const meanOf = ({ data, width }, left, top, channel) => {
    let sum = 0;
    for (let y = top; y < top + BLOCK; y++)
      for (let x = left; x < left + BLOCK; x++) sum += data[4 * (y * width + x) + channel];
    return sum / BLOCK ** 2 / 255;
  };
  return Array.from({ length: SCENE.count }, (_, scene) => {
    const squares = [];
    for (let y = 0; y < SCENE.height; y += BLOCK)
      for (let x = 0; x < SCENE.width; x += BLOCK)
        for (const channel of [0, 1, 2]) {
          const [left, top] = [
            x + (scene % SCENE.abreast) * SCENE.width,
            y + Math.floor(scene / SCENE.abreast) * SCENE.height,
          ];
          const [one, other] = pictures.map((picture) => meanOf(picture, left, top, channel));
          squares.push((one - other) ** 2);
        }
    return Math.sqrt(squares.reduce((sum, square) => sum + square) / squares.length);
  });
}
