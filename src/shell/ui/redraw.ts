// An element is drawn again when a value that its templates read has changed. Most moves and ticks change none.
import { html, type ChildPart, type ReactiveElement } from 'lit';
import { setChildPartValue } from 'lit/directive-helpers.js';
import { Directive, directive } from 'lit/directive.js';
import { timer, type Observable } from 'rxjs';
import { isMotionLight, LIGHT_STEP_MS } from '../../browser/motion.js';

/** These are compared by the fields that were read of them. Any other value is compared whole, by identity. */
const CONTAINERS: PropertyKey[] = ['state', 'session', 'game', 'playback', 'viewState', 'notice'];

/** Every move changes the time, and a clock shows only whole seconds. */
function shownValue<T extends object>(source: T, key: keyof T): unknown {
  return key === 'elapsed' ? Math.floor(Number(source[key]) / 1000) : source[key];
}

/** Notes which fields of an object are read. */
export class ReadTracker<T extends object> {
  /** Read this in place of the object. */
  readonly data: T;
  private readonly reads = new Map<keyof T, ReadTracker<object> | undefined>();

  constructor(private readonly source: T) {
    this.data = new Proxy({ ...source }, { get: (_, key) => this.read(key as keyof T) });
  }

  /** Whether anything that was read has another value in `next`. */
  differsFrom(next: T | undefined): boolean {
    if (!next || next === this.source) return !next;
    for (const [key, nested] of this.reads) {
      const differs = nested
        ? nested.differsFrom(next[key] as object | undefined)
        : shownValue(next, key) !== shownValue(this.source, key);
      if (differs) return true;
    }
    return false;
  }

  private read(key: keyof T): unknown {
    const value = this.source[key];
    if (!this.reads.has(key))
      this.reads.set(key, value && CONTAINERS.includes(key) ? new ReadTracker<object>(value) : undefined);
    return this.reads.get(key)?.data ?? value;
  }
}

/** A template, and what it read when it was last drawn. */
class Drawing<T extends object> {
  private reads?: ReadTracker<T>;

  constructor(private readonly template: (data: T) => unknown) {}

  draw(data: T): unknown {
    return this.template((this.reads = new ReadTracker(data)).data);
  }

  isStale(data: T): boolean | undefined {
    return this.reads?.differsFrom(data);
  }
}

/** How each element takes on an inset, by its host. */
const insetTakers = new WeakMap<object, (part: ChildPart, template: (data: never) => unknown) => unknown>();

/**
 * A small template within an element's own, for what most moves change, such as the figures. It is drawn again by
 * itself. It gets the element's latest data, and must take all that it shows from that.
 */
export const inset = directive(
  class extends Directive {
    override update(part: ChildPart, [template]: Parameters<this['render']>): unknown {
      return insetTakers.get(part.options?.host as object)?.(part, template);
    }

    render(template: (data: never) => unknown): unknown {
      return template;
    }
  },
);

/** Returns the element's `render`. `sources` must emit as soon as it is subscribed to. */
export function drawFrom<T extends object>(
  host: Pick<ReactiveElement, 'requestUpdate'>,
  sources: Observable<T>,
  template: (data: T) => unknown,
): () => unknown {
  let latest: T;
  let whole: Drawing<T> | undefined;
  const insets = new Map<ChildPart, Drawing<T>>();
  let areInsetsDue = false;
  const drawInsets = (): void => {
    areInsetsDue = false;
    for (const [part, drawing] of insets)
      if (drawing.isStale(latest)) setChildPartValue(part, drawing.draw(latest));
  };
  insetTakers.set(host, (part, own) => {
    // In a template of its own, what it holds is kept whichever of the two draws it next.
    const drawing = new Drawing((data: T) => html`${own(data as never)}`);
    insets.set(part, drawing);
    return drawing.draw(latest);
  });
  sources.subscribe((data) => {
    latest = data;
    if (whole?.isStale(data)) {
      whole = undefined;
      insets.clear();
      host.requestUpdate();
    } else if (!areInsetsDue && [...insets.values()].some((drawing) => drawing.isStale(data))) {
      areInsetsDue = true;
      // A slow device shows the move first, and these with its second picture.
      if (isMotionLight()) timer(LIGHT_STEP_MS).subscribe(drawInsets);
      else queueMicrotask(drawInsets);
    }
  });
  return () => {
    insets.clear();
    return (whole = new Drawing(template)).draw(latest);
  };
}
