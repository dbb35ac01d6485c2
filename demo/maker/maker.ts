// The maker's two screens: what to make, and the form beside its preview. The address's hash says which.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { fromEvent, merge } from 'rxjs';
import { readFile } from '../../src/browser/files.js';
import '../../src/tinsel-calendar.js';
import '../languages.js';
import { KINDS, newDesign, partOf, type Kind } from './design.js';
import { Draft } from './draft.js';
import { KIND_NAMES, readPage } from './output/page.js';
import { gameProblem, linkProblems, pastedProblem } from './problems.js';
import { subjectOf } from './subject.js';
import { renderChooser } from './ui/chooser.js';
import './ui/finish.js';
import './ui/kiosk-preview.js';
import { renderKioskSteps } from './ui/kiosk-steps.js';
import './ui/preview.js';
import { renderSteps } from './ui/steps.js';

const kindInAddress = (): Kind | undefined => KINDS.find((kind) => location.hash === `#${kind}`);

class TinselMaker extends LitElement {
  @state() private kind = kindInAddress();
  /** On a narrow screen the preview takes turns with the form. */
  @state() private showsPreview = false;
  @state() private door = 1;
  private readonly draft = new Draft(() => this.requestUpdate());

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** The maker is the whole page, so nothing that starts here is ever stopped. */
  protected override firstUpdated(): void {
    fromEvent(window, 'hashchange').subscribe(() => void this.follow());
    merge(fromEvent(window, 'focus'), fromEvent(document, 'visibilitychange')).subscribe(
      () => void this.draft.load(),
    );
    void this.draft.load();
  }

  private async follow(): Promise<void> {
    [this.kind, this.showsPreview] = [kindInAddress(), false];
    await this.updateComplete;
    scrollTo(0, 0);
    this.querySelector('h1')?.focus();
  }

  private open(file: File): void {
    this.draft.attempt(async () => {
      const { kind, design } = readPage(await readFile(file));
      this.draft.replace(design, `“${file.name}” is open.`);
      location.hash = kind;
    });
  }

  private renderNotice(): TemplateResult {
    const { draft } = this;
    const { text, isProblem, undo } = draft.notice ?? {};
    return html`<div class="notice ${isProblem ? 'problem' : ''} ${text ? '' : 'unseen'}">
      <p role="status">${text}</p>
      ${undo ? html`<button @click=${() => draft.change(undo)}>Undo</button>` : nothing}
      ${text ? html`<button aria-label="Dismiss" @click=${() => draft.say()}>×</button>` : nothing}
    </div>`;
  }

  /** The form, and the preview beside it. */
  private renderPanes(kind: Kind): [steps: unknown, preview: unknown] {
    const { draft } = this;
    const { design } = draft;
    if (kind === 'kiosk')
      return [
        renderKioskSteps(draft),
        html`<maker-kiosk-preview class="preview" .design=${design}></maker-kiosk-preview>`,
      ];
    const subject = subjectOf(design, kind);
    const problem = (kind === 'exercise' ? pastedProblem(design) : undefined) ?? gameProblem(subject);
    const door = Math.min(this.door, design.doorCount);
    return [
      html`${renderSteps(draft, kind, { door, choose: (chosen) => (this.door = chosen) })}
        <maker-finish
          .design=${design}
          .kind=${kind}
          .problems=${[...(problem ? [problem] : []), ...linkProblems(design, kind)]}
          .editor=${draft}
        ></maker-finish>`,
      html`<maker-preview
        class="preview"
        .subject=${subject}
        .problem=${problem}
        .door=${door}
      ></maker-preview>`,
    ];
  }

  private renderEditor(kind: Kind): TemplateResult {
    const { draft, showsPreview } = this;
    const [steps, preview] = this.renderPanes(kind);
    const startOver = (): void =>
      draft.replace(partOf({ ...newDesign(), id: draft.design.id }, kind), 'The design is cleared.');
    return html`<header class="bar">
        <a class="button" href="#">‹ Back</a>
        <h1 tabindex="-1">${KIND_NAMES[kind]}</h1>
        <button @click=${startOver}>Start over</button>
      </header>
      <main class="editor ${showsPreview ? 'previewing' : ''}">
        <div class="steps">${steps}</div>
        ${preview}
        <button class="main swap" @click=${() => (this.showsPreview = !showsPreview)}>
          ${showsPreview ? 'Back to editing' : 'Preview'}
        </button>
      </main>`;
  }

  protected override render(): TemplateResult {
    const { kind, draft } = this;
    const screen = kind
      ? draft.isLoaded && keyed(kind, this.renderEditor(kind))
      : renderChooser((file) => this.open(file));
    return html`${screen || nothing}${this.renderNotice()}`;
  }
}

customElements.define('tinsel-maker', TinselMaker);
