// The desk's words, in the language of its `lang`.
import { formatTime } from '../../src/browser/clock.js';
import type { GameError } from '../../src/engine/errors.js';
import type { Measure } from '../../src/engine/ranking/ranking.js';
import { LANGUAGES, type Language } from '../games.js';
import { filledIn, MakerError, type Values } from '../maker/phrase.js';
import { textIn, type English } from '../maker/texts/index.js';

export class Words {
  readonly language: Language;
  private readonly numbers: Intl.NumberFormat;
  private readonly days: Intl.DateTimeFormat;

  constructor(readonly tag: string) {
    this.language = LANGUAGES.find((code) => code === tag.slice(0, 2).toLowerCase()) ?? 'en';
    this.numbers = new Intl.NumberFormat(this.language, { maximumFractionDigits: 1 });
    this.days = new Intl.DateTimeFormat(this.language, { dateStyle: 'medium', timeZone: 'UTC' });
  }

  readonly t = (text: English, values?: Values): string => filledIn(textIn(this.language, text), values);
  readonly number = (value: number): string => this.numbers.format(value);
  readonly day = (day: string): string => this.days.format(new Date(day));

  result(measure: Measure, value: number): string {
    return measure === 'time' ? formatTime(value, true) : this.number(value);
  }

  problem(error: GameError): string {
    return error instanceof MakerError
      ? this.t(...error.phrase)
      : `${this.t('That can’t be used.')} (${error.message})`;
  }
}
