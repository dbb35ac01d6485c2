// Pointer events tell of the screen, but a host can turn or scale the game on it.

interface Point {
  x: number;
  y: number;
}

function ownTransformOf(element: Element): DOMMatrix {
  const { rotate, scale, transform } = getComputedStyle(element);
  const turn = /^-?[\d.]+deg$/.test(rotate) ? `rotate(${rotate})` : '';
  const size = scale && scale !== 'none' ? `scale(${scale.split(' ').slice(0, 2).join()})` : '';
  return new DOMMatrix(`${turn} ${size} ${transform === 'none' ? '' : transform}`.trim());
}

/** Turns a point of the screen into the element's own directions and pixels. Only differences of two mean anything. */
export function pointReaderOf(element: Element): (onScreen: Point) => Point {
  const matrix = new DOMMatrix();
  for (
    let at: Element | undefined = element;
    at;
    at = at.assignedSlot ?? at.parentElement ?? (at.parentNode as ShadowRoot | null)?.host
  )
    matrix.preMultiplySelf(ownTransformOf(at));
  const inverse = matrix.inverse();
  return (onScreen) => {
    const { x, y } = inverse.transformPoint({ x: onScreen.x, y: onScreen.y });
    return { x, y };
  };
}
