// Downloads and copies for the last step, and what is said about them.
import type { ReactiveControllerHost } from 'lit';
import { download } from '../../../src/browser/files.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { openKit, type Files } from '../output/kit.js';

interface Host extends ReactiveControllerHost {
  editor: Editor;
  fileName: string;
}

/** `report` takes the share of the work that is done. */
type Make = (kit: Files, report: (share: number) => void) => BlobPart | Promise<BlobPart>;

/** A second press this soon is the same wish. */
const SAME_PRESS_MS = 1000;

export class Delivery {
  /** From 0 to 1, while a download that takes long is being made. */
  progress?: number;
  private copied?: { about: string; words: string };
  private lastDownload?: { name: string; at: number };
  private readonly underWay = new Set<string>();

  constructor(private readonly host: Host) {}

  save({ timeStamp }: Event, name: string, type: string, make: Make): void {
    const { editor, fileName } = this.host;
    const isRepeat = this.lastDownload?.name === name && timeStamp - this.lastDownload.at < SAME_PRESS_MS;
    if (isRepeat || this.underWay.has(name)) return;
    this.lastDownload = { name, at: timeStamp };
    // Visitors' progress goes by the page's address, and so do people's links, so a new title must not rename the file.
    editor.change(editor.kind === 'card' && !editor.design.people.trim() ? {} : { fileName });
    editor.attempt(async () => {
      this.underWay.add(name);
      try {
        download(name, await make(await openKit(), (share) => this.report(share)), type);
      } finally {
        this.underWay.delete(name);
        this.report(undefined);
      }
    });
  }

  /** `about` is what the text was made from, and `refusal` what to say if the browser won't copy. */
  async copy(text: string, about: string, refusal: string): Promise<void> {
    // It is in use now, so it joins the list of designs.
    this.host.editor.change({});
    try {
      await navigator.clipboard.writeText(text);
      this.copied = { about, words: t('Copied.') };
    } catch {
      this.copied = { about, words: refusal };
    }
    this.host.requestUpdate();
  }

  /** It is said only for as long as the text is the one that was copied. */
  newsOf(about: string): string {
    return this.copied?.about === about ? this.copied.words : '';
  }

  private report(progress?: number): void {
    this.progress = progress;
    this.host.requestUpdate();
  }
}
