// The draw: who is in it, the list to publish, the number, and the winners.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { drawOrder, readDrawNumber, ticketHolders, type Winner } from '../draw.js';
import { ticketList } from '../files.js';
import type { Standing } from '../standings.js';
import type { Words } from '../words.js';
import { field, hint, menu, saveButton, section, warning } from './controls.js';

const MOST_WINNERS = 1000;

const countIn = (typed: string): number | undefined =>
  /^0*[1-9]\d*$/.test(typed) ? Number(typed) : undefined;

export class DrawPanel {
  private typed = { among: 'all', top: '10', count: '1', number: '' };
  /** `of` is all that the winners depend on, so that they never outlive a change. */
  private drawn?: { of: string; winners: Winner[] };
  /** Whose tickets were last saved. */
  private saved?: string;
  private hasTried = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  private change(changes: Partial<DrawPanel['typed']>): void {
    [this.typed, this.hasTried] = [{ ...this.typed, ...changes }, false];
    this.host.requestUpdate();
  }

  private renderWinners(
    words: Words,
    holders: Standing[],
    winners: Winner[],
    number: string,
  ): TemplateResult {
    const { t } = words;
    const method = t(
      'For each ticket, take the SHA-256 of “{number}:” and the ticket’s number, such as “{number}:1”. The lowest in hexadecimal win. Tickets: {count}',
      { number, count: holders.length },
    );
    const lines = ticketList(words, holders).split('\n');
    const record = (): string =>
      [
        t('Winners'),
        ...winners.map(({ ticket, digest }) => `${lines[ticket - 1]}  ${digest}`),
        '',
        method,
        '',
        ...lines,
      ].join('\n');
    return html`<h3>${t('Winners')}</h3>
      <ol class="winners">
        ${winners.map(({ ticket, digest }) => {
          const { name, email } = holders[ticket - 1].entry;
          return html`<li>
            <bdi>${name.slice(0, 100) || t('No name')}</bdi
            ><small
              >${[t('Ticket {ticket}', { ticket }), email.slice(0, 100), `${digest.slice(0, 12)}…`].filter(Boolean).join(' · ')}</small
            >
          </li>`;
        })}
      </ol>
      ${hint(method)}
      <div class="row">
        ${saveButton(t('Save the draw, without addresses'), 'draw.txt', 'text/plain', record)}
      </div>`;
  }

  render(words: Words, standings: Standing[]): TemplateResult {
    const { t } = words;
    const { typed } = this;
    const [top, count, number] = [
      typed.among === 'all' ? Infinity : countIn(typed.top),
      countIn(typed.count),
      readDrawNumber(typed.number),
    ];
    const holders = ticketHolders(standings, top ?? 0);
    const doubtful = holders.filter(({ entry, isLate }) => isLate || entry.flags.length).length;
    const most = Math.min(holders.length, MOST_WINNERS);
    const problem = !holders.length
      ? t('Nobody is in the draw.')
      : !count || count > most
        ? t('The number of winners must be from 1 to {count}.', { count: most })
        : !number && t('Type the number that you announced, in digits.');
    const marks = holders.map(({ entry }) => entry.mark).join();
    const of = [number, count, marks].join();
    const tickets = (): string => {
      this.saved = marks;
      this.host.requestUpdate();
      return ticketList(words, holders);
    };
    const draw = (event: Event): void => {
      event.preventDefault();
      this.hasTried = true;
      if (number && !problem) this.drawn = { of, winners: drawOrder(number, holders.length).slice(0, count) };
      this.host.requestUpdate();
    };
    return section(
      t('A draw'),
      html`<p>
          ${t('Publish the list of tickets first. Then draw with a number that nobody could know before, such as next Saturday’s lottery numbers. Anyone can check the winners.')}
        </p>
        <div class="fields">
          ${menu(
            t('Draw among'),
            [
              ['all', t('All ranked entries')],
              ['top', t('The best')],
            ],
            typed.among,
            (among) => this.change({ among }),
          )}
          ${typed.among === 'top' ? field(t('Down to rank'), 'number', typed.top, (top) => this.change({ top })) : nothing}
        </div>
        ${warning(doubtful > 0 && t('Flagged or late entries in this draw: {count}', { count: words.number(doubtful) }))}
        <div class="row">
          ${holders.length ? saveButton(t('Save the list of tickets'), 'tickets.txt', 'text/plain', tickets) : nothing}
          ${hint(t('Tickets: {count}', { count: words.number(holders.length) }))}
        </div>
        ${warning(this.saved && this.saved !== marks && t('The tickets have changed since you saved them. Save and publish them again before you draw.'))}
        <form class="fields" novalidate @submit=${draw}>
          ${field(t('The announced number'), 'text', typed.number, (number) => this.change({ number }))}
          ${field(t('Number of winners'), 'number', typed.count, (count) => this.change({ count }))}
          <button class="main">${t('Draw the winners')}</button>
        </form>
        <div class="stack" role="status">
          ${warning(this.hasTried && problem)}
          ${number && this.drawn?.of === of ? this.renderWinners(words, holders, this.drawn.winners, number) : nothing}
        </div>`,
    );
  }
}
