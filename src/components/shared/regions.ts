// Parts of an element that are drawn by themselves during play, so that a move's own frame stays short.
import type { ReactiveController, ReactiveElement } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

/** Moves can come in every frame, and must not keep a region waiting for longer than this. */
const MOST_FRAMES_YIELDED = 2;

type Redraws = Map<string, () => void>;

const region = directive(
  class extends AsyncDirective {
    render(redraws: Redraws, name: string, view: () => unknown): unknown {
      redraws.set(name, () => this.setValue(view()));
      return view();
    }
  },
);

export class Regions implements ReactiveController {
  private readonly redraws: Redraws = new Map();
  private readonly waiting = new Set<string>();
  private frame = 0;
  private hasMove = false;
  private framesYielded = 0;

  /** While `hasFrames` is false, none can be counted on, so the whole element is drawn instead. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly hasFrames: () => boolean,
  ) {
    host.addController(this);
  }

  /** Marks a region's place in a template. */
  show(name: string, view: () => unknown): unknown {
    return region(this.redraws, name, view);
  }

  drawNow(name: string): void {
    this.redraws.get(name)?.();
  }

  /** Draws one region a frame, in the order asked. */
  drawSoon(...names: string[]): void {
    if (!this.hasFrames()) return this.host.requestUpdate();
    for (const name of names) this.waiting.add(name);
    this.frame ||= requestAnimationFrame(() => this.drawNext());
  }

  /** Keeps the coming frame for a move that has just been drawn. */
  noteMove(): void {
    this.hasMove = true;
  }

  /** Whatever is waiting is about to be drawn with the rest. */
  hostUpdate(): void {
    this.waiting.clear();
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  private drawNext(): void {
    const [name] = this.waiting;
    if (!this.hasMove || this.framesYielded++ === MOST_FRAMES_YIELDED) {
      this.framesYielded = 0;
      this.waiting.delete(name);
      this.drawNow(name);
    }
    this.hasMove = false;
    this.frame = 0;
    if (this.waiting.size) this.drawSoon();
  }
}
