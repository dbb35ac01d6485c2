// A Vite plugin for the self-contained scripts, which hold every scene. It leaves out the art that a script never draws.
import MagicString from 'magic-string';
import { Visitor } from 'vite';

const NOT_BESIDE_A_WELL = ['bands', 'tree', 'props', 'topper', 'lamp', 'shapes', 'shapePictures'];

/** Fields of `Scene`, by the script's entry. */
const UNUSED = {
  index: ['bands'],
  'xmas-tree-puzzle': ['bands', 'panorama', 'blocks'],
  'tetris-board': NOT_BESIDE_A_WELL,
  'tetris-match': NOT_BESIDE_A_WELL,
  'tinsel-leaderboard': [...NOT_BESIDE_A_WELL, 'sky', 'land', 'panorama', 'finish', 'blocks', 'tune'],
};

export function dropUnusedArt(entry) {
  return {
    name: 'drop-unused-art',
    transform: {
      filter: { id: /\/src\/scenes\// },
      handler(code) {
        const source = new MagicString(code);
        new Visitor({
          ObjectExpression({ properties }) {
            if (!properties.some(({ key }) => key?.name === 'lampColours')) return;
            const kept = properties.filter(({ key }) => !UNUSED[entry]?.includes(key.name));
            const text = kept.map(({ start, end }) => code.slice(start, end)).join(',');
            source.update(properties[0].start, properties.at(-1).end, text);
          },
        }).visit(this.parse(code));
        return { code: source.toString(), map: null };
      },
    },
  };
}
