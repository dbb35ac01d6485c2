// The last step: a finished page, or code to paste with its files.
import { zipSync } from 'fflate';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { entryProblem } from '../contest/problems.js';
import { LONGEST_FILE_NAME, type PageKind } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import type { Rows } from '../list/table.js';
import { zipOfCards } from '../output/card-files.js';
import { asCells, asCsv } from '../output/card-links.js';
import { finishedPage } from '../output/page.js';
import { downloadOf, SNIPPETS } from '../output/snippets.js';
import { listProblem, peopleOf } from '../people/recipients.js';
import { renderResultsPlace } from './contest-steps.js';
import { Delivery } from './delivery.js';
import { choices, field, hint, step, warningBox } from './fields.js';
import { adviceOn, FORMATS, LIST_FORMATS, type Format } from './formats.js';
import { renderLinks } from './link-table.js';
import { renderWeight } from './weight.js';

class MakerFinish extends LitElement {
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) kind!: PageKind;
  @property() fileName = '';
  @property({ attribute: false }) problems: string[] = [];
  @property({ attribute: false }) warnings: string[] = [];

  @state() private format?: Format;
  private readonly delivery = new Delivery(this);

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private renderFileName(): TemplateResult {
    const { design, change } = this.editor;
    return field(t('File name'), design.fileName, (fileName) => change({ fileName }), {
      longest: LONGEST_FILE_NAME,
      placeholder: this.fileName,
    });
  }

  private renderDownload(words: string, save: (event: Event) => void): TemplateResult {
    return html`<button class="main" @click=${save}>
      ${this.warnings.length ? t('Download anyway') : words}
    </button>`;
  }

  private renderPage(advice: string): TemplateResult {
    const { editor, kind, fileName } = this;
    const save = (event: Event): void =>
      this.delivery.save(event, `${fileName}.html`, 'text/html', (kit) =>
        finishedPage(editor.design, kind, kit),
      );
    return html`<p>${advice}</p>
      ${this.renderFileName()} ${warningBox(this.warnings)}
      <div class="row">
        ${this.renderDownload(t('Download the page'), save)}${renderWeight(editor, kind)}
      </div>`;
  }

  private renderLinkButtons(table: () => Rows): TemplateResult {
    const { delivery, fileName } = this;
    const { people, peopleRead, pageAddress } = this.editor.design;
    const about = JSON.stringify([people, peopleRead, pageAddress]);
    const copy = (): unknown =>
      delivery.copy(
        asCells(table()),
        about,
        t('This page may not copy for you. Download the table instead.'),
      );
    const save = (event: Event): void =>
      delivery.save(event, `${fileName}-links.csv`, 'text/csv', () => asCsv(table()));
    return html`<div class="row">
      <button class="main" @click=${copy}>${t('Copy the table')}</button>
      <button @click=${save}>${t('Download it as CSV')}</button>
      <span role="status">${delivery.newsOf(about)}</span>
    </div>`;
  }

  private renderFiles(): TemplateResult {
    const { delivery, fileName } = this;
    const { design } = this.editor;
    const names = peopleOf(design).map(({ name }) => name);
    const save = (event: Event): void =>
      delivery.save(event, `${fileName}-cards.zip`, 'application/zip', (kit, report) =>
        zipOfCards(design, names, kit, report),
      );
    return html`<p>
        ${t('A zip with a page for each person, named after them. Each holds that one name, and can be attached to a mail.')}
      </p>
      ${warningBox(this.warnings)}
      <div class="row">
        ${this.renderDownload(t('Download the cards'), save)}
        ${delivery.progress ? html`<progress aria-label=${t('Making the cards')} value=${delivery.progress}></progress>` : nothing}
      </div>`;
  }

  private renderSnippet(format: keyof typeof SNIPPETS): TemplateResult {
    const { kind, delivery, editor, fileName } = this;
    const snippet = SNIPPETS[format](editor.design, kind, fileName);
    const steps = snippet.steps.map((phrase) => t(...phrase));
    const save = (event: Event): void =>
      delivery.save(event, `${fileName}-${format}.zip`, 'application/zip', (kit) =>
        zipSync(downloadOf(snippet, steps, kit)),
      );
    return html`<ol>
        ${[t('Download the files and unzip them.'), ...steps].map((words) => html`<li>${words}</li>`)}
      </ol>
      ${format === 'wordpress' ? nothing : field(t('The folder’s address, if it can’t be beside your page'), editor.design.folder, (folder) => editor.change({ folder }))}
      ${format === 'iframe' ? this.renderFileName() : nothing}
      <pre tabindex="0"><code>${snippet.code}</code></pre>
      ${warningBox(this.warnings)}
      <div class="row">
        ${this.renderDownload(t('Download the files'), save)}
        <button
          @click=${() => delivery.copy(snippet.code, snippet.code, t('This page may not copy for you. Select the code and copy it.'))}
        >
          ${t('Copy the code')}
        </button>
        <span role="status">${delivery.newsOf(snippet.code)}</span>
      </div>`;
  }

  private renderOutput(format: Format): unknown {
    if (format === 'files') return this.renderFiles();
    if (format === 'page')
      return this.renderPage(
        t(
          'One file with everything in it. Open it from disk, attach it to a mail, or put it on any web host. To edit it later, open it here.',
        ),
      );
    if (format !== 'links') return this.renderSnippet(format);
    return [
      this.renderPage(t('Put this one page on any web host. It holds no names: each link carries its own.')),
      renderLinks(this.editor, this.fileName, (table) => this.renderLinkButtons(table)),
    ];
  }

  protected override render(): TemplateResult {
    const { design } = this.editor;
    const hasList = Boolean(design.people.trim());
    const isContest = this.kind === 'contest';
    const needsPlugin = isContest && design.entryWay === 'wordpress';
    const formats = hasList
      ? [...LIST_FORMATS, ...FORMATS]
      : FORMATS.filter(([one]) => !needsPlugin || one === 'wordpress');
    const [format] = formats.find(([one]) => one === this.format) ?? formats[0];
    const isForList = LIST_FORMATS.some(([one]) => one === format);
    const problems = [
      ...this.problems,
      (isForList && listProblem(design)) || [],
      (isContest && format !== 'wordpress' && entryProblem(design)) || [],
    ].flat();
    return step(
      t('Take it with you'),
      choices(t('I want'), formats, format, (chosen) => (this.format = chosen)),
      hasList && !isForList
        ? warningBox([t('This gives one card, with no name. For names, choose a link or a file for each.')])
        : nothing,
      isContest && (format === 'page' || format === 'iframe') ? renderResultsPlace(this.editor) : nothing,
      problems.length
        ? html`<div class="flag">
            <b>${t('Mend this first:')}</b>${problems.map((problem) => html`<p>${problem}</p>`)}
          </div>`
        : this.renderOutput(format),
      adviceOn(format, this.kind).map(hint),
    );
  }
}

customElements.define('maker-finish', MakerFinish);
