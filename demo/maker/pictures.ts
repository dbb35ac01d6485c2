// Uploaded pictures. Each is redrawn as plain pixels, so nothing that was in its file goes any further.
import { GameError } from '../../src/engine/errors.js';
import { colourOf, channelsOf } from './colours.js';

export const LARGEST_FILE_MB = 20;
const MOST_MEGAPIXELS = 60;
const MOST_COLOURS = 5;
const SVG = 'image/svg+xml';

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** In an image, an SVG can neither run a script nor fetch anything. */
function load(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { src, onload: () => resolve(image), onerror: reject });
  });
}

/** A drawing has no size of its own, or a tiny one, so it is given the size that is wanted. */
async function sizedDrawing(file: File, longest: number): Promise<Blob> {
  const drawing = new DOMParser().parseFromString(await file.text(), SVG);
  const { width, height, viewBox } = drawing.documentElement as unknown as SVGSVGElement;
  const box = viewBox.baseVal?.width
    ? viewBox.baseVal
    : { x: 0, y: 0, width: width.baseVal.value, height: height.baseVal.value };
  const scale = longest / Math.max(box.width, box.height);
  const sizes = {
    viewBox: `${box.x} ${box.y} ${box.width} ${box.height}`,
    width: box.width * scale,
    height: box.height * scale,
  };
  for (const [name, value] of Object.entries(sizes))
    drawing.documentElement.setAttribute(name, String(value));
  return new Blob([new XMLSerializer().serializeToString(drawing)], { type: SVG });
}

async function draw(src: string, longest: number): Promise<CanvasRenderingContext2D> {
  const image = await load(src);
  if (image.width * image.height > MOST_MEGAPIXELS * 1e6)
    throw new GameError(
      'too-large',
      `That picture is too large. The limit is ${MOST_MEGAPIXELS} megapixels.`,
    );
  const scale = Math.min(1, longest / Math.max(image.width, image.height));
  const context = newCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  // eslint-disable-next-line local/browser-floor -- A browser without it only scales less smoothly.
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

/** The picture as a data URL, at most `longest` pixels on a side. */
export async function readPicture(file: File, longest: number): Promise<string> {
  if (file.size > LARGEST_FILE_MB * 2 ** 20)
    throw new GameError('too-large', `That picture is too large. The limit is ${LARGEST_FILE_MB} MB.`);
  let url = '';
  try {
    url = URL.createObjectURL(file.type === SVG ? await sizedDrawing(file, longest) : file);
    const context = await draw(url, longest);
    const isSolid = pixelsOf(context).data.every((value, index) => index % 4 < 3 || value === 255);
    const encodings = ['image/png', ...(isSolid ? ['image/jpeg'] : [])];
    return encodings
      .map((type) => context.canvas.toDataURL(type, 0.85))
      .sort((a, b) => a.length - b.length)[0];
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw new GameError(
      'bad-data',
      `“${file.name}” can’t be read as a picture. Use a PNG, JPEG or SVG file.`,
    );
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function pixelsIn(picture: string, longest: number): Promise<ImageData> {
  return pixelsOf(await draw(picture, longest));
}

export function difference(one: ArrayLike<number>, other: ArrayLike<number>): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

/** The main colours, the commonest first, without the blends along their edges. */
export function coloursIn({ data }: ImageData): string[] {
  const groups = new Map<string, number[][]>();
  for (let start = 0; start < data.length; start += 4) {
    if (data[start + 3] < 200) continue;
    const pixel = [...data.subarray(start, start + 3)];
    const key = pixel.map((channel) => channel >> 5).join();
    (groups.get(key) ?? groups.set(key, []).get(key))?.push(pixel);
  }
  const byCount = [...groups.values()].sort((a, b) => b.length - a.length);
  const colours: string[] = [];
  for (const group of byCount.filter(({ length }) => length > byCount[0].length / 50)) {
    const mean = [0, 1, 2].map((index) => group.reduce((sum, pixel) => sum + pixel[index], 0) / group.length);
    if (colours.every((colour) => difference(channelsOf(colour), mean) > 70)) colours.push(colourOf(mean));
  }
  return colours.slice(0, MOST_COLOURS);
}
