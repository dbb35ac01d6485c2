// `{name}` in a card's words, and what takes its place.
import type { Design } from '../design.js';

/** In any of the maker's languages, and in the doubled or wide braces that mail merges and keyboards give. */
const NAME = String.raw`[{｛]{1,2}\s*(?:name|nombre|nom|名前|姓名)\s*[}｝]{1,2}`;
const BRACED = /[{｛]{1,2}[^{}｛｝\n]{1,30}[}｝]{1,2}/g;
/** Words that make no sense without the name that they go with. */
const BEFORE = String.raw`(?:(?<![\p{L}\p{N}])(?:my|dear(?:est)?|to|for|mrs?|ms|dr|liebe[rs]?|sehr geehrter?|für|an|herr|frau|(?:querid|estimad)[oa]s?|para|a|ch[eè]re?s?|pour|à)(?:\.|/\p{L}{1,2}|\(\p{L}\))? +|親愛なる|亲爱的|尊敬的|致|给){0,3}`;
const AFTER = String.raw`(?:['’]s\b| ?(?:様|さま|さん|くん|ちゃん|殿|先生|女士))?(?:への|へ|の|的)?`;
const COMMA = '[,，、:：]';
const PHRASE = `${BEFORE}${NAME}${AFTER}`;
const AT_START = new RegExp(String.raw`(^|[.!?] |[。！？])[¡¿]?${PHRASE} *[,，、:：!！.。–—-]* *(.?)`, 'giu');
const ELSEWHERE = new RegExp(`${COMMA}? ?${PHRASE}`, 'giu');

export function hasPlaceholder(text: string): boolean {
  return new RegExp(NAME, 'iu').test(text);
}

/** "Dear {name}," goes as a whole, and "Thank you, {name}!" keeps its thanks. */
function withoutName(text: string): string {
  const lines = text.split('\n').flatMap((line) => {
    if (!hasPlaceholder(line)) return line;
    const rest = line
      .trim()
      .replace(AT_START, (_, before: string, next: string) => before + next.toUpperCase())
      .replace(ELSEWHERE, '');
    return rest.trim() || [];
  });
  const [first = '', ...others] = lines.join('\n').trimStart();
  // In German, the line after "Liebe {name}," starts with a small letter.
  return (hasPlaceholder(text.split('\n')[0]) ? first.toUpperCase() : first) + others.join('');
}

export function withName(text: string, name: string): string {
  // A function keeps a `$` in a name from being read as a pattern.
  return name ? text.replace(new RegExp(NAME, 'giu'), () => name) : withoutName(text);
}

/** The words in which a name can stand. */
export function wordsOf({ title, greeting }: Design): string[] {
  const { text, picture, description, link, linkText } = greeting;
  return [title, text, picture && description, link && linkText];
}

/** Such as `{first name}`, which nothing replaces. */
export function strayPlaceholders(design: Design): string[] {
  const braced = wordsOf(design).flatMap((words) => words.match(BRACED) ?? []);
  return [...new Set(braced.filter((words) => !hasPlaceholder(words)))];
}

/** The card as one person gets it. With no name, it is the card for anyone. */
export function addressedTo(design: Design, name: string = ''): Design {
  const { title, greeting, anyone } = design;
  const filled = (words: string): string => withName(words, name || anyone.trim());
  return {
    ...design,
    title: filled(title),
    greeting: {
      ...greeting,
      text: filled(greeting.text),
      description: filled(greeting.description),
      linkText: filled(greeting.linkText),
    },
  };
}
