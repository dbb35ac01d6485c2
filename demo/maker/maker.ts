// The maker's two screens: the owner's designs and what to make, and the form beside its preview.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { fromEvent, merge } from 'rxjs';
import { PressGuard } from '../../src/shell/ui/press-guard.js';
import '../../src/tinsel-calendar.js';
import '../languages.js';
import { addressOf, placeInAddress } from './address.js';
import { blankEntry, copyEntry, deleteEntry, openPage, startOver } from './designs/actions.js';
import { editorOf } from './designs/editor.js';
import { fileNameOf } from './designs/file-names.js';
import { Library } from './designs/library.js';
import { Notices } from './designs/notices.js';
import type { Entry } from './designs/storage.js';
import { LANGUAGE, t } from './language.js';
import { kindName } from './scene-words.js';
import { renderChooser, renderFooter } from './ui/chooser.js';
import { renderDesignList } from './ui/design-list.js';
import { renderDeskScreen } from './ui/desk-screen.js';
import { renderNotice } from './ui/notice.js';
import { renderPanes } from './ui/panes.js';

class TinselMaker extends LitElement {
  @state() private openKey?: string;
  /** On a narrow screen the preview takes turns with the form. */
  @state() private showsPreview = false;
  @state() private showsDesk = false;
  @state() private door = 1;
  /** Whose card the preview shows. */
  @state() private person = 0;
  private hasFormBehind = false;
  /** Nothing here appears unasked. */
  private readonly guard = new PressGuard(this, ':not(*)');
  private readonly notices = new Notices(() => {
    if (this.notices.current) this.guard.screenChanged();
    this.requestUpdate();
  });

  private readonly library = new Library(() => this.requestUpdate(), this.notices.warn);

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override firstUpdated(): void {
    void this.start();
  }

  /** The maker is the whole page, so nothing that starts here is ever stopped. */
  private async start(): Promise<void> {
    document.documentElement.lang = LANGUAGE;
    document.title = t('Tinsel Arcade: make a card, a calendar or a game');
    await this.library.load();
    this.goToAddress();
    fromEvent(window, 'hashchange').subscribe(() => void this.follow());
    merge(fromEvent(window, 'focus'), fromEvent(document, 'visibilitychange')).subscribe(
      () => void this.library.load(this.openKey),
    );
  }

  private entryInAddress(): Entry | undefined {
    const { library } = this;
    const { kind, key } = placeInAddress();
    if (!kind) return undefined;
    if (key === 'new') return blankEntry(library, kind);
    if (!key) return library.all().find((entry) => entry.kind === kind) ?? blankEntry(library, kind);
    if (!library.get(key)) this.notices.warn(t('That design is not in this browser.'));
    return library.get(key);
  }

  private goToAddress(): void {
    const entry = this.entryInAddress();
    const showsPreview = Boolean(entry) && placeInAddress().isPreview;
    this.showsDesk = Boolean(entry) && placeInAddress().isDesk;
    if (entry && this.showsDesk) history.replaceState(null, '', `${addressOf(entry)}/desk`);
    else if (entry && !showsPreview) history.replaceState(null, '', addressOf(entry));
    this.hasFormBehind = showsPreview && entry?.key === this.openKey;
    [this.openKey, this.showsPreview] = [entry?.key, showsPreview];
  }

  private async follow(): Promise<void> {
    const { openKey, showsDesk, notices } = this;
    // Mere news means nothing on another screen.
    if (openKey && !notices.current?.isProblem && !notices.current?.undo) notices.say();
    this.goToAddress();
    this.guard.screenChanged();
    if (this.openKey === openKey && this.showsDesk === showsDesk) return;
    [this.door, this.person] = [1, 0];
    await this.updateComplete;
    scrollTo(0, 0);
    this.querySelector('h1')?.focus();
  }

  /** The preview is a step in the history, so that a phone's Back leads to the form. */
  private swap(entry: Entry): void {
    if (!this.showsPreview) location.hash = `${addressOf(entry)}/preview`;
    else if (this.hasFormBehind) history.back();
    else location.replace(addressOf(entry));
  }

  private open(file: File): void {
    this.notices.attempt(async () => {
      location.hash = addressOf(await openPage(this.library, file));
      this.notices.say({ text: t('“{name}” is open.', { name: file.name }) });
    });
  }

  private renderEditor(entry: Entry): TemplateResult {
    const { library, showsPreview } = this;
    const editor = editorOf(entry, library, this.notices);
    if (this.showsDesk) return renderDeskScreen(editor);
    const [steps, preview] = renderPanes(editor, {
      fileName: fileNameOf(entry, library.all()),
      lastBranded: library
        .all()
        .find(({ key, design }) => key !== entry.key && (design.logo || Object.keys(design.colours).length)),
      door: Math.min(this.door, entry.design.doorCount),
      chooseDoor: (door) => (this.door = door),
      personChoice: { person: this.person, choose: (person) => (this.person = person) },
    });
    return html`<header class="bar">
        <a class="button" href="#">‹ ${t('Back')}</a>
        <h1 tabindex="-1">${t(kindName(entry.kind, entry.design))}</h1>
        <button @click=${() => startOver(editor)}>${t('Start over')}</button>
      </header>
      <main class="editor ${showsPreview ? 'previewing' : ''} ${entry.design.list ? 'with-list' : ''}">
        <div class="steps">${steps}</div>
        ${preview}
        <button class="main swap" @click=${() => this.swap(entry)}>
          ${t(showsPreview ? 'Back to editing' : 'Preview')}
        </button>
      </main>`;
  }

  private renderFirstScreen(): TemplateResult {
    const { library, notices } = this;
    const list = renderDesignList(library.all(), {
      copy: (entry) => copyEntry(library, notices, entry),
      remove: (entry) => deleteEntry(library, notices, entry),
    });
    return renderChooser(list, (file) => this.open(file));
  }

  protected override render(): unknown {
    const { library, notices } = this;
    if (!library.isLoaded) return nothing;
    const entry = library.get(this.openKey);
    const screen = entry ? keyed(entry.key, this.renderEditor(entry)) : this.renderFirstScreen();
    return html`${screen}${renderFooter()}${renderNotice(notices)}`;
  }
}

customElements.define('tinsel-maker', TinselMaker);
