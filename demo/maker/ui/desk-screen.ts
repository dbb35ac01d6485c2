// The organiser's desk for a contest's design.
import { html, nothing, type TemplateResult } from 'lit';
import { TinselDesk } from '../../desk/desk.js';
import { publicEntries } from '../../desk/files.js';
import type { Standing } from '../../desk/standings.js';
import { Words } from '../../desk/words.js';
import { addressOf } from '../address.js';
import { listNameOf } from '../contest/leaderboard.js';
import type { Editor } from '../designs/editor.js';
import { LANGUAGE, t } from '../language.js';
import { contestOf } from '../subject.js';
import { hint } from './fields.js';

/** The characters of results that a design carries. */
const ROOM = 1_000_000;

/** A table has mail addresses, so it is never stored. Its desk is kept until the page is left. */
const desks = new Map<string, { desk: TinselDesk; closes?: string }>();

function renderPublish(editor: Editor, standings: Standing[]): TemplateResult {
  const { design, change } = editor;
  const results = publicEntries(new Words(design.language), standings, ROOM);
  const isAdded = results.length > 0 && JSON.stringify(results) === JSON.stringify(design.results);
  return html`<div class="row">
      <button class="main" @click=${() => change({ results })}>${t('Add the results to my design')}</button>
      <span role="status"
        >${isAdded ? t('The best {count} are added. Go back and download the contest again.', { count: results.length }) : nothing}</span
      >
    </div>
    ${design.puzzles === 'same' ? hint(t('One game for all can be learnt by heart or passed on, and the published entries show how it goes.')) : nothing}`;
}

export function renderDeskScreen(editor: Editor): TemplateResult {
  const { key, design } = editor;
  const { desk, closes } = desks.get(key) ?? { desk: new TinselDesk() };
  desks.set(key, { desk, closes: design.closes });
  // The owner may have tried another date at the desk.
  if (closes !== design.closes) desk.closes = design.closes;
  Object.assign(desk, {
    lang: LANGUAGE,
    contest: contestOf(design),
    timeZone: design.timeZone,
    listName: listNameOf(design),
    renderPublish: (standings: Standing[]) => renderPublish(editor, standings),
  });
  return html`<header class="bar desk-bar">
      <a class="button" href=${addressOf(editor)}>‹ ${t('Back')}</a>
      <h1 tabindex="-1">${[t('The organiser’s desk'), design.title.trim()].filter(Boolean).join(' · ')}</h1>
    </header>
    <main>${desk}</main>`;
}
