// What the loader can fetch, and the fetching.

/** The build fills this in: the files of each tag and of each language, relative to the loader. */
declare const BUILT_FILES: Record<'tags' | 'languages', Record<string, string[]>>;

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 32_000;

const { tags, languages } = BUILT_FILES;
export const TAGS = Object.keys(tags);
const asked = new Set<string>();

function importFile(file: string): Promise<unknown> {
  return import(/* @vite-ignore */ `./${file}`);
}

/** A browser may remember that an address has failed, so a file that no other imports is asked for by a new one. */
function importLeaf(file: string): Promise<unknown> {
  return importFile(file).catch(() => importFile(`${file}?${Date.now()}`));
}

async function keepTrying(name: string, fetchOnce: () => Promise<unknown>): Promise<void> {
  if (asked.has(name)) return;
  asked.add(name);
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    try {
      return void (await fetchOnce());
    } catch {
      await new Promise((wake) => {
        setTimeout(wake, wait);
        addEventListener('online', wake, { once: true });
      });
    }
  }
}

/** All of a tag's files are asked for at once, so that none waits for the one that imports it. */
export function fetchTag(tag: string): void {
  void keepTrying(tag, async () => customElements.get(tag) ?? Promise.all(tags[tag].map(importFile)));
}

export function fetchLanguage(lang: string): void {
  const [code] = lang.toLowerCase().split(/[-_]/);
  if (Object.hasOwn(languages, code)) void keepTrying(code, () => importLeaf(languages[code][0]));
}
