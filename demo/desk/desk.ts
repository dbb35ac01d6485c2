// The organiser's desk, in the maker and in WordPress's admin. Its tag is no public name.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { languageOf } from '../../src/browser/language.js';
import { inSlices } from '../../src/browser/slices.js';
import { GameError } from '../../src/engine/errors.js';
import type { Contest } from '../../src/engine/contest/judge.js';
import { entriesFile } from '../maker/output/entries-file.js';
import { storedEntries, type Entry, type StoredEntry } from './entry.js';
import { publicEntries, resultsCsv } from './files.js';
import { readLeftOut, writeLeftOut } from './left-out.js';
import { mismatchText } from './notes.js';
import { review, type Review, type Reviewed } from './review/review.js';
import { standingsOf, type Standing } from './standings.js';
import { field, hint, saveButton, section, warning } from './ui/controls.js';
import { DrawPanel } from './ui/draw-panel.js';
import { List } from './ui/list.js';
import { Source } from './ui/source.js';
import { styles } from './ui/styles.js';
import { Viewer } from './ui/viewer.js';
import { Words } from './words.js';

const BAR_STEPS = 100;

export class TinselDesk extends LitElement {
  static override styles = styles;

  @property({ attribute: false }) contest?: Contest;
  /** The oldest first. With these, it asks for no table. */
  @property({ attribute: false }) entries?: StoredEntry[];
  /** The last date for entries, as YYYY-MM-DD. The owner can change it here. */
  @property() closes = '';
  @property({ attribute: 'time-zone' }) timeZone = '';
  @property() override lang = '';
  /** The name of the leaderboard's file. */
  @property({ attribute: false }) listName = 'entries.json';
  /** The host's own way to publish the results, which is shown beside the files. */
  @property({ attribute: false }) renderPublish?: (standings: Standing[]) => unknown;

  @state() private review?: Review;
  @state() private progress?: { done: number; count: number };
  @state() private problem?: GameError;
  @state() private leftOut: ReadonlySet<string> = new Set();
  @state() private isUnkept = false;
  private standings: Standing[] = [];
  private words = new Words('');
  private judging?: { given?: Entry[] | StoredEntry[]; rules: string; stop: AbortController };
  private readonly source = new Source(this);
  private readonly list = new List(this);
  private readonly draw = new DrawPanel(this);
  private readonly viewer = new Viewer(this);

  protected override willUpdate(changes: PropertyValues): void {
    const tag = this.lang || languageOf(this);
    if (tag !== this.words.tag) this.words = new Words(tag);
    const [given, rules] = [
      this.entries ?? this.source.entries,
      JSON.stringify([this.contest, this.timeZone]),
    ];
    if (given !== this.judging?.given || rules !== this.judging?.rules) {
      this.judging?.stop.abort();
      this.judging = { given, rules, stop: new AbortController() };
      void this.judge(this.judging.stop.signal);
    }
    if (['review', 'leftOut', 'closes'].some((name) => changes.has(name)))
      this.standings = this.review ? standingsOf(this.review, this.leftOut, this.closes) : [];
    if (changes.has('review') || changes.has('closes')) this.list.refresh();
  }

  private async judge(signal: AbortSignal): Promise<void> {
    this.review = this.problem = this.progress = undefined;
    try {
      const entries = this.entries ? storedEntries(this.entries) : this.source.entries;
      if (!entries || !this.contest) return;
      const { length: count } = entries;
      // Drawing the bar after every entry would slow the work down.
      const report = (done: number): unknown =>
        done % Math.ceil(count / BAR_STEPS) || (this.progress = { done, count });
      report(0);
      const leftOut = this.isUnkept ? this.leftOut : await readLeftOut();
      const found = await inSlices(review(this.contest, entries, this.timeZone, report), signal);
      if (!signal.aborted) [this.review, this.leftOut, this.progress] = [found, leftOut, undefined];
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      [this.problem, this.progress] = [error, undefined];
    }
  }

  private async leaveOut(entries: Reviewed[], isOut: boolean): Promise<void> {
    const marks = entries.flatMap(({ mark }) => mark ?? []);
    const leftOut = new Set(this.leftOut);
    for (const mark of marks) leftOut[isOut ? 'add' : 'delete'](mark);
    this.leftOut = leftOut;
    if (!(await writeLeftOut(marks, isOut))) this.isUnkept = true;
  }

  private renderClosing(entries: Reviewed[]): unknown {
    const { t, number } = this.words;
    if (!entries.some(({ day }) => day))
      return this.closes
        ? hint(t('These entries have no dates, so the desk can’t tell which came late.'))
        : nothing;
    const late = this.standings.filter(({ isLate, entry }) => isLate && entry.mark);
    const areOut = late.every(({ status }) => status === 'left-out');
    const toggle = ({ detail }: MouseEvent): unknown =>
      detail < 2 &&
      this.leaveOut(
        late.map(({ entry }) => entry),
        !areOut,
      );
    return html`<div class="fields">
      ${field(t('Last day for entries'), 'date', this.closes, (closes) => (this.closes = closes))}
      ${late.length ? html`<button @click=${toggle}>${t(areOut ? 'Put the late ones back' : 'Leave the late ones out')} (${number(late.length)})</button>` : nothing}
    </div>`;
  }

  private renderResults({ game }: Contest, { entries, judge: { measure } }: Review): unknown {
    const { words, standings } = this;
    const { t } = words;
    if (!entries.length) return section(t('The ranking'), hint(t('No entries here.')));
    const watch = (entry: Reviewed): void => void this.viewer.show(entry, words);
    const leaveOut = (some: Reviewed[], isOut: boolean): void => void this.leaveOut(some, isOut);
    return [
      section(
        t('The ranking'),
        warning(mismatchText(words, entries)),
        hint(
          t(
            'Each person counts once, with their best entry. A person is known by their mail address, or without one by their name. A flag changes nothing: watch the game, and decide for yourself.',
          ),
        ),
        this.renderClosing(entries),
        warning(
          this.isUnkept &&
            t('This browser can’t remember what you leave out. Save the results before you leave.'),
        ),
        this.list.render({ words, game, measure, standings, watch, leaveOut }),
      ),
      this.draw.render(words, standings),
      section(
        t('The results'),
        html`<div class="row">
          ${saveButton(t('Save the results as CSV'), 'results.csv', 'text/csv', () => resultsCsv(words, game, measure, standings))}
          ${saveButton(t('Save the leaderboard’s file'), this.listName, 'application/json', () => entriesFile(publicEntries(words, standings)))}
        </div>`,
        hint(
          t(
            'The CSV has mail addresses, so keep it to yourself. The leaderboard’s file has only the names and games of the ranked entries.',
          ),
        ),
        this.renderPublish?.(standings),
      ),
    ];
  }

  private renderProgress(): unknown {
    const { t, number } = this.words;
    if (!this.progress) return nothing;
    const { done, count } = this.progress;
    const title = t('Replaying every entry…');
    return section(
      title,
      html`<progress aria-label=${title} max=${count} value=${done}></progress>`,
      hint(`${number(done)} / ${number(count)}`),
    );
  }

  protected override render(): TemplateResult {
    const { words, contest, review, problem } = this;
    return html`<p class="warning">
        ${words.t('A replay proves that its moves give its result. It doesn’t prove that a person made them, or how long they really took. So give any prize of value by a draw.')}
      </p>
      ${this.entries ? nothing : this.source.render(words)}
      ${problem ? html`<p class="warning problem" role="alert">${words.problem(problem)}</p>` : nothing}
      ${this.renderProgress()} ${contest && review ? this.renderResults(contest, review) : nothing}
      ${this.viewer.render(words)}`;
  }
}

customElements.define('tinsel-desk', TinselDesk);
