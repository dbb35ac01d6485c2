// Where a list is pasted, typed or opened from a file.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_LIST } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { LIST_TYPES, readListFile } from '../list/list-file.js';
import { tooLong } from '../list/table.js';
import { fileButton, hint, valueOf } from './fields.js';

interface ListField {
  label: string;
  advice: string;
  list: string;
  /** `isNew` is false for a list that was only typed in. */
  take: (list: string, isNew: boolean) => void;
}

export function listField({ attempt }: Editor, { label, advice, list, take }: ListField): TemplateResult {
  const takeUnlessLong = (given: string, isNew: boolean): void => {
    if (given.length > LONGEST_LIST) throw tooLong();
    take(given, isNew);
  };
  const onInput = (event: InputEvent): void =>
    attempt(() => takeUnlessLong(valueOf(event), !list || event.inputType === 'insertFromPaste'));
  const open = (file: File): void => attempt(async () => takeUnlessLong(await readListFile(file), true));
  return html`<label class="field"
      ><span>${label}</span
      ><textarea rows="5" wrap="off" dir="auto" .value=${live(list)} @input=${onInput}></textarea>
    </label>
    ${hint(advice)}
    <div class="row">${fileButton(t('Open a CSV file'), LIST_TYPES, open)}</div>`;
}
