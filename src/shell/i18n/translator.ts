import { map, merge, Observable, startWith } from 'rxjs';
import { languageOf } from '../../browser/language.js';
import { languageChanges } from '../../browser/presence.js';
import { sharedEnglish } from './english.js';
import { lazyEnglish, registry, type Dictionary, type TextKey } from './messages.js';

export type Translate = (key: TextKey, values?: Record<string, string | number>) => string;

/** Keys that stand in for others, as a scene's title does for winter's. */
export type Words = Partial<Record<TextKey, TextKey>>;

/** One language's text and number formats. */
export class Translator {
  /** The language that the text is really in: English, unless the page's own has a dictionary. */
  readonly language: string;
  private readonly messages: Dictionary;
  private numbers?: Intl.NumberFormat;
  private plurals?: Intl.PluralRules;
  private lists?: Intl.ListFormat;

  constructor(
    private readonly pageLanguage: string,
    private readonly english: Dictionary,
    private readonly words: Words = {},
  ) {
    const { dictionaries } = registry();
    const parts = pageLanguage.toLowerCase().split(/[-_]/);
    const tags = parts.map((_, index) => parts.slice(0, index + 1).join('-'));
    const isKnown = tags.some((tag) => tag === 'en' || dictionaries.has(tag));
    this.messages = Object.assign(
      {},
      sharedEnglish,
      english,
      ...['en', ...tags].map((tag) => dictionaries.get(tag)),
    ) as Dictionary;
    try {
      this.language = Intl.getCanonicalLocales(isKnown ? tags.at(-1) : 'en')[0];
    } catch {
      this.language = 'en';
    }
  }

  withWords(words: Words): Translator {
    return new Translator(this.pageLanguage, this.english, words);
  }

  readonly number = (value: number): string =>
    (this.numbers ??= new Intl.NumberFormat(this.language, { maximumFractionDigits: 2 })).format(value);

  /** A date such as `2026-12-24`, in words and without its year. */
  readonly day = (date: string): string =>
    new Date(date).toLocaleDateString(this.language, { day: 'numeric', month: 'long', timeZone: 'UTC' });

  readonly list = (items: string[]): string =>
    (this.lists ??= new Intl.ListFormat(this.language)).format(items);

  readonly t: Translate = (asked, values) => {
    const key = this.words[asked] ?? asked;
    const message = this.messages[key] ?? lazyEnglish[key] ?? key;
    const text =
      typeof message === 'string'
        ? message
        : (message[(this.plurals ??= new Intl.PluralRules(this.language)).select(Number(values?.count))] ??
          message.other);
    if (!values) return text;
    return text.replace(/{(\w+)}/g, (whole, name: string) => {
      const value = values[name] ?? whole;
      return typeof value === 'number' ? this.number(value) : value;
    });
  };
}

/** An element's translator now, and after each change of the page's `lang` or dictionaries. */
export function translatorsOf(element: Element, english: Dictionary): Observable<Translator> {
  const dictionaryChanges = new Observable<void>((subscriber) => {
    const listener = (): void => subscriber.next();
    registry().listeners.add(listener);
    return () => registry().listeners.delete(listener);
  });
  return merge(languageChanges(element), dictionaryChanges).pipe(
    startWith(null),
    map(() => new Translator(languageOf(element), english)),
  );
}
