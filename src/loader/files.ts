// What the loader can fetch, and the fetching.

/** The build fills this in: the files of each tag, language and scene, relative to the loader. */
declare const BUILT_FILES: Record<'tags' | 'languages', Record<string, string[]>> &
  Record<'scenes' | 'chunks', Record<string, string>>;

/** A request can hang as well as fail. */
const TIMEOUT_MS = 15_000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 32_000;

const { tags, languages, scenes, chunks } = BUILT_FILES;
export const TAGS = Object.keys(tags);
/** For each tag and language that was asked for, whether it came at the first try. */
const asked = new Map<string, Promise<boolean>>();

function importFile(file: string): Promise<unknown> {
  return import(/* @vite-ignore */ `./${file}`);
}

/** A browser may remember that an address has failed, so a file that no other imports is asked for by a new one. */
function importLeaf(file: string): Promise<unknown> {
  return importFile(file).catch(() => importFile(`${file}?${Date.now()}`));
}

async function keepTrying(fetchOnce: () => Promise<unknown>, failed: () => void): Promise<void> {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    try {
      return void (await fetchOnce());
    } catch {
      failed();
      await new Promise((wake) => {
        setTimeout(wake, wait);
        addEventListener('online', wake, { once: true });
      });
    }
  }
}

/** It goes on trying after it has said that the first try failed. */
function ask(name: string, fetchOnce: () => Promise<unknown>): Promise<boolean> {
  const first =
    asked.get(name) ??
    new Promise<boolean>((answer) => {
      const timeout = setTimeout(answer, TIMEOUT_MS, false);
      void keepTrying(fetchOnce, () => answer(false)).then(() => {
        clearTimeout(timeout);
        answer(true);
      });
    });
  asked.set(name, first);
  return first;
}

/** All of a tag's files are asked for at once, so that none waits for the one that imports it. */
export function fetchTag(tag: string): Promise<boolean> {
  return ask(tag, async () => customElements.get(tag) ?? Promise.all(tags[tag].map(importFile)));
}

export function fetchLanguage(lang: string): void {
  const [code] = lang.toLowerCase().split(/[-_]/);
  if (Object.hasOwn(languages, code)) void ask(code, () => importLeaf(languages[code][0]));
}

/** The scenes that have come. An element that finds its own here can draw it in its first frame. */
export const arrivedScenes: Record<string, unknown> = {};

/** These two only save a round trip. The element asks for what it needs itself, and tries again if that fails. */
export function preloadScene(name: string): void {
  if (!Object.hasOwn(scenes, name)) return;
  importFile(scenes[name]).then(
    (file) => (arrivedScenes[name] = (file as { default: unknown }).default),
    () => undefined,
  );
}

export function preloadChunk(name: 'other-bodies' | 'exercise' | 'greeting'): void {
  importFile(chunks[name]).catch(() => undefined);
}
