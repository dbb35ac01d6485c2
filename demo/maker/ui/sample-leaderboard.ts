// The leaderboard in a contest's preview. Its list is data in the page, and nothing is ever sent.
import type { ReactiveControllerHost } from 'lit';
import { inSlices } from '../../../src/browser/slices.js';
import type { Contest } from '../../../src/engine/contest/judge.js';
import '../../../src/tinsel-leaderboard.js';
import { sampleEntries } from '../contest/sample.js';
import { isSameTag, leaderboardTags, toElement, updateElement, type Tag } from '../markup.js';
import { entriesAddress } from '../output/entries-file.js';
import type { Subject } from '../subject.js';

/** The form shows only with an address, and no host can have this one. */
const NOWHERE = 'https://preview.invalid/';

/** Keeps the entry button from leading to the owner's real form, and Send from sending. Enter in a field clicks Send too. */
export function stayHere(event: Event): void {
  const leaves = (node: EventTarget): boolean =>
    node instanceof HTMLAnchorElement || (node instanceof HTMLButtonElement && node.part.contains('send'));
  if (event.composedPath().some(leaves)) event.preventDefault();
}

export class SampleLeaderboard {
  element?: HTMLElement;
  private shown?: Tag;
  private src = entriesAddress([]);
  private sampling?: { of: string; stop: AbortController };

  constructor(private readonly host: ReactiveControllerHost) {}

  private async sample(contest: Contest): Promise<void> {
    const of = JSON.stringify(contest);
    if (of === this.sampling?.of) return;
    this.sampling?.stop.abort();
    const stop = new AbortController();
    this.sampling = { of, stop };
    const entries = await inSlices(sampleEntries(contest), stop.signal);
    if (!entries) return;
    this.src = entriesAddress(entries);
    this.host.requestUpdate();
  }

  show(subject: Subject, contest: Contest, hasForm: boolean): void {
    void this.sample(contest);
    const [tag] = leaderboardTags(subject, { src: this.src, ...(hasForm && { action: NOWHERE }) });
    if (!this.element || !this.shown) this.element = toElement(tag);
    else if (!isSameTag(tag, this.shown)) updateElement(this.element, this.shown, tag);
    this.shown = tag;
  }
}
