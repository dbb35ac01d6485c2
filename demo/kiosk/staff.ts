// The menu behind the PIN: scores to remove, and the figures of each day.
import { html, nothing, type TemplateResult } from 'lit';
import { calendarDate } from '../../src/browser/clock.js';
import { download } from '../../src/browser/files.js';
import type { Game, Language } from '../games.js';
import { captionedButton, neighbourOf, stepper } from './buttons.js';
import type { ListedOffer } from './offers.js';
import { formatValue, PERIODS, type Score, type Scores } from './scores.js';
import type { KioskText } from './text.js';
import { minutesOf, readUsage, usageAsCsv, type Day } from './usage.js';

const DAYS_SHOWN = 7;

interface Ports {
  scores: Scores;
  offers: ListedOffer[];
  changed: () => void;
  /** What is under the finger has changed. */
  moved: () => void;
  close: () => void;
}

export class StaffMenu {
  private page: 'scores' | 'reset' | 'usage' = 'scores';
  private list: string;
  /** What can be put back, the latest last. */
  private readonly removals: Score[][] = [];
  private isWriting = false;
  private news?: 'removed' | 'restored' | 'notChanged' | 'saved' | 'cannotRead';
  private days: Day[] = [];
  private firstDay = 0;

  constructor(private readonly ports: Ports) {
    this.list = ports.offers[0].list;
  }

  render(text: KioskText, language: Language): TemplateResult {
    const pages = { scores: 'renderScores', reset: 'renderReset', usage: 'renderUsage' } as const;
    const time = new Date().toLocaleString(language, { dateStyle: 'full', timeStyle: 'short' });
    return html`<div class="menu">
      ${this[pages[this.page]](text, language)}
      <p class="news" role="status">
        ${this.news ? html`<b>${text[this.news]}</b>` : html`<time>${time}</time>`}
      </p>
    </div>`;
  }

  private show(page: StaffMenu['page'], news?: StaffMenu['news']): void {
    [this.page, this.news] = [page, news];
    this.ports.moved();
    this.ports.changed();
  }

  /** The lists change only once the change is stored, and take no other meanwhile. */
  private async write(work: () => Promise<StaffMenu['news']>): Promise<void> {
    if (this.isWriting) return;
    this.isWriting = true;
    this.ports.moved();
    const news = await work();
    this.isWriting = false;
    this.show('scores', news);
  }

  private remove(scores?: Score[]): Promise<void> {
    return this.write(async () => {
      const removed = await this.ports.scores.remove(scores);
      if (removed?.length) this.removals.push(removed);
      return removed ? 'removed' : 'notChanged';
    });
  }

  private undo(): Promise<void> {
    return this.write(async () => {
      if (!(await this.ports.scores.restore(this.removals.at(-1) ?? []))) return 'notChanged';
      this.removals.pop();
      return 'restored';
    });
  }

  private async showUsage(): Promise<void> {
    const days = await readUsage();
    [this.days, this.firstDay] = [days ?? [], 0];
    this.show('usage', days ? undefined : 'cannotRead');
  }

  private renderScores(text: KioskText, language: Language): TemplateResult {
    const { scores, offers, close } = this.ports;
    const { list } = this;
    const lists = [...new Set([...offers.map((offer) => offer.list), ...scores.lists, list])];
    const [game, ...options] = list.split('/');
    // A list that is no longer offered goes by the settings that it had.
    const offered = offers.find((offer) => offer.list === list);
    const name = offered ? text[offered.name] : `${text[game as Game]} (${options.join(', ').slice(0, 24)})`;
    const showOther = (by: number): void => {
      this.list = neighbourOf(lists, list, by);
      this.ports.changed();
    };
    const removal = (score: Score): TemplateResult =>
      captionedButton(
        'removal',
        'bin',
        html`<b>${score.initials}</b> ${formatValue(list, score.value, language)} <u>${text.remove}</u>`,
        () => this.remove([score]),
      );
    return html`${stepper(name, [text.previous, text.next], lists.length > 1 ? showOther : undefined)}
      <div class="lists">
        ${PERIODS.map(
          (period) =>
            html`<div>
              <h3>${text[period]}</h3>
              ${scores.top(list, period).map(removal)}
            </div>`,
        )}
      </div>
      <div class="row">
        ${captionedButton('reset', 'bin', text.reset, () => this.show('reset'))}
        ${captionedButton('undo', 'back', text.undo, () => this.undo(), !this.removals.length)}
        ${captionedButton('usage', 'chart', text.usage, () => this.showUsage())}
        ${captionedButton('close', 'close', text.close, close)}
      </div>`;
  }

  /** Cancel is where the button that led here was, and the deed is somewhere else. */
  private renderReset(text: KioskText): TemplateResult {
    return html`<h2>${text.sure}</h2>
      <div class="middle">${captionedButton('confirm', 'bin', text.reset, () => this.remove())}</div>
      <div class="row">
        ${captionedButton('cancel main', 'close', text.cancel, () => this.show('scores'))}
      </div>`;
  }

  private renderUsage(text: KioskText, language: Language): TemplateResult {
    const { days, firstDay } = this;
    const turn = (by: number): void => {
      if (days[firstDay - by * DAYS_SHOWN]) this.firstDay -= by * DAYS_SHOWN;
      this.ports.changed();
    };
    const save = (): void => {
      download(`tinsel-kiosk-${calendarDate()}.csv`, usageAsCsv(days), 'text/csv');
      this.show('usage', 'saved');
    };
    const renderDay = (sums: Day): TemplateResult =>
      html`<tr>
        <th>${sums.day}</th>
        ${[sums.started, sums.finished, minutesOf(sums)].map((sum) => html`<td>${sum.toLocaleString(language)}</td>`)}
      </tr>`;
    return html`${stepper(text.usage, [text.previous, text.next], days.length > DAYS_SHOWN ? turn : undefined)}
      <table>
        <tr>
          <td></td>
          ${[text.started, text.finished, text.minutes].map((heading) => html`<th>${heading}</th>`)}
        </tr>
        ${days.slice(firstDay, firstDay + DAYS_SHOWN).map(renderDay)}
      </table>
      <div class="row">
        ${days.length ? captionedButton('save', 'save', text.save, save) : nothing}
        ${captionedButton('back', 'previous', text.back, () => this.show('scores'))}
      </div>`;
  }
}
