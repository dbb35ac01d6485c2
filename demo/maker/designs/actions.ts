// What an owner can do with a design as a whole.
import type { SceneName } from '../../../src/scenes/table.js';
import { sceneOn } from '../../kiosk/seasons.js';
import { newDesign, newDesignId, NO_PRIZE, usualScene, type Design, type Kind } from '../design.js';
import { checkSize } from '../file-size.js';
import { LANGUAGE, t } from '../language.js';
import { LARGEST_PAGE_MB, readPage } from '../output/page.js';
import { partOf, publishedPart } from '../parts.js';
import { kindName, SCENE_WORDS } from '../scene-words.js';
import type { Editor } from './editor.js';
import { cleanFileName } from './file-names.js';
import type { Library } from './library.js';
import type { Notices } from './notices.js';
import type { Entry } from './storage.js';

const MOST_UNUSED = 10;

export function nameOf({ kind, design }: Entry): string {
  return design.title.trim() || t(kindName(kind, design));
}

function sceneOfToday(kind: Kind): SceneName {
  const season = sceneOn(new Date(), 'north');
  // A calendar that is made in autumn is for Advent.
  return kind === 'exercise' || (kind === 'calendar' && season === 'autumn') ? usualScene(kind) : season;
}

function blankDesign(kind: Kind): Design {
  const scene = sceneOfToday(kind);
  return newDesign(kind, {
    scene,
    language: LANGUAGE,
    // A greeting would make a contest's first card promise a prize for every win.
    greeting: { ...NO_PRIZE, text: kind === 'contest' ? '' : t(SCENE_WORDS[scene].greeting) },
  });
}

/** It is stored at once, so that a reload keeps its PIN, but it is listed only once it is used. */
export function blankEntry(library: Library, kind: Kind): Entry {
  const unused = library.all().filter(({ changedAt }) => !changedAt);
  for (const { key } of unused.slice(0, -MOST_UNUSED)) library.remove(key);
  return library.add(kind, blankDesign(kind), 0);
}

/** It stays the same design to its visitors, and a PIN may have been written down. */
export function startOver({ kind, design: { id, pin }, replace }: Editor): void {
  replace(partOf({ ...blankDesign(kind), id, pin }, kind), t('The design is cleared.'));
}

export function copyEntry(library: Library, notices: Notices, entry: Entry): void {
  library.add(entry.kind, { ...entry.design, id: newDesignId(), fileName: '', pageAddress: '', results: [] });
  notices.say({ text: t('“{name}” is copied. The copy is first in the list.', { name: nameOf(entry) }) });
}

/** One undo brings back a run of deletions. */
export function deleteEntry(library: Library, notices: Notices, entry: Entry): void {
  const earlier = notices.current?.fields?.length === 0 ? notices.current.undo : undefined;
  library.remove(entry.key);
  notices.say({
    text: t('“{name}” is deleted.', { name: nameOf(entry) }),
    undo: () => (earlier?.(), library.put(entry)),
    fields: [],
  });
}

/** A page never replaces a design. It joins the list, unless the list has it already. */
export async function openPage(library: Library, file: File): Promise<Entry> {
  checkSize(file, LARGEST_PAGE_MB);
  const { kind, design } = readPage(await file.text());
  const published = (one: Design): string => JSON.stringify(publishedPart(one, kind));
  const known = library
    .all()
    .find(
      (entry) =>
        entry.kind === kind && entry.design.id === design.id && published(entry.design) === published(design),
    );
  // A card is sent anew each time, and the rest replace a file on a host.
  return known ?? library.add(kind, { ...design, fileName: kind === 'card' ? '' : cleanFileName(file.name) });
}
