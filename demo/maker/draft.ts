// The design in hand: it is stored as it changes, and follows other tabs.
import { GameError } from '../../src/engine/errors.js';
import { newDesign, type Design } from './design.js';
import { loadDesign, saveDesign } from './storage.js';

export interface Notice {
  text: string;
  isProblem?: boolean;
  /** What puts back whatever was replaced. */
  undo?: Partial<Design>;
}

/** What each part of the form is given. */
export interface Editor {
  readonly design: Design;
  change: (changes: Partial<Design>) => void;
  /** For a change that takes an owner's work away, which can then be undone. */
  replace: (changes: Partial<Design>, text: string) => void;
  /** Runs work that can be refused, and says why if it is. */
  attempt: (work: () => Promise<void> | void) => void;
}

const NOT_KEPT =
  'This browser can’t keep your design. Download your page before you leave; you can open it here again.';

export class Draft implements Editor {
  design = newDesign();
  notice?: Notice;
  isLoaded = false;
  isSaving = false;
  private changeCount = 0;
  private readonly unsaved = new Set<string>();
  private storing: 'on' | 'failing' | 'off' = 'on';

  constructor(private readonly changed: () => void) {}

  readonly change = (changes: Partial<Design>): void => {
    this.design = { ...this.design, ...changes };
    this.changeCount++;
    // An undo must not take later work with it.
    if (this.notice && Object.keys(changes).some((name) => name in (this.notice?.undo ?? changes)))
      this.notice = undefined;
    this.changed();
    void this.save(Object.keys(changes));
  };

  readonly replace = (changes: Partial<Design>, text: string): void => {
    const undo = Object.fromEntries(
      Object.keys(changes).map((name) => [name, this.design[name as keyof Design]]),
    );
    this.change(changes);
    this.say({ text, undo });
  };

  readonly attempt = (work: () => Promise<void> | void): void =>
    void (async () => work())().catch((error: unknown) => {
      if (!(error instanceof GameError)) throw error;
      this.say({ text: error.message, isProblem: true });
    });

  say(notice?: Notice): void {
    this.notice = notice;
    this.changed();
  }

  async load(): Promise<void> {
    const { changeCount } = this;
    const stored = await loadDesign();
    if (stored instanceof GameError && stored.code !== 'storage' && this.storing !== 'off') {
      this.storing = 'off';
      this.say({
        text: `${stored.message} It is left as it is, and changes here won’t be kept.`,
        isProblem: true,
      });
    }
    const isCurrent = changeCount === this.changeCount && !this.isSaving && this.storing === 'on';
    if (stored && !(stored instanceof GameError) && isCurrent) this.design = stored;
    this.isLoaded = true;
    this.changed();
  }

  /** Changes that pile up behind a write go in one, so that the last keystroke never waits in a long line. */
  private async save(changed: string[]): Promise<void> {
    for (const name of changed) this.unsaved.add(name);
    if (this.storing === 'off' || this.isSaving) return;
    this.isSaving = true;
    while (this.unsaved.size) {
      const wasFailing: boolean = this.storing === 'failing';
      const names: string[] = wasFailing ? Object.keys(this.design) : [...this.unsaved];
      this.unsaved.clear();
      const isKept: boolean = await saveDesign(this.design, names);
      this.storing = isKept ? 'on' : 'failing';
      if (!isKept && !wasFailing) this.say({ text: NOT_KEPT, isProblem: true });
    }
    this.isSaving = false;
  }
}
