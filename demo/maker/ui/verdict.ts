// Says whether an exercise can be solved, or how many of its deals can. It thinks in slices, so that typing goes on.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Thinker } from '../../../src/browser/thinker.js';
import { attempt, GameError } from '../../../src/engine/errors.js';
import { tetrisRules } from '../../../src/engine/tetris/rules.js';
import { findShare, type Share } from '../drill/share.js';
import { LANGUAGE, t } from '../language.js';

const PERCENT = new Intl.NumberFormat(LANGUAGE, { style: 'percent', maximumFractionDigits: 1 });

function describeOne({ solved, impossible }: Share): string {
  if (solved) return t('It can be solved.');
  return impossible
    ? t('It can’t be solved with these pieces.')
    : t('The robot found no solution in the time that it has. There may be one, but Hint won’t find it.');
}

function describeMany({ tried, isExact, solved, unknown }: Share): string {
  const values = { count: solved, total: tried, share: PERCENT.format(solved / tried) };
  const sentences = [
    isExact
      ? t('{count} of all {total} deals can be solved: {share}.', values)
      : t('In a sample of {total} deals, {count} can be solved: {share}.', values),
    unknown > 0 && t('Undecided, because the robot ran out of time: {count}.', { count: unknown }),
    solved > 0 && solved < tried && t('Players get only deals that can be solved.'),
    !solved && t('Players may get no deal at all. Check the field, the goal and the pieces.'),
  ];
  return sentences.filter(Boolean).join(' ');
}

class MakerVerdict extends LitElement {
  @property({ attribute: false }) options: Record<string, string> = {};

  @state() private soFar?: Share;
  @state() private share?: Share;
  private asked = '';
  private readonly thinker = new Thinker();

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.thinker.stop();
  }

  protected override willUpdate(): void {
    const asked = JSON.stringify(this.options);
    if (asked === this.asked) return;
    [this.asked, this.soFar, this.share] = [asked, undefined, undefined];
    this.thinker.stop();
    if (attempt(() => tetrisRules.create(this.options)) instanceof GameError) return;
    this.thinker.think(
      findShare(this.options, (soFar) => (this.soFar = soFar)),
      (share) => (this.share = share),
    );
  }

  /** It is outside the status, which a screen reader would say at every deal. */
  private renderProgress({ tried, solved, impossible, unknown }: Share): TemplateResult {
    const total = solved + impossible + unknown;
    const words = t('So far, {count} of {total} deals can be solved.', { count: solved, total });
    return html`<p class="hint row">
      <progress aria-label=${words} value=${total / tried}></progress>${words}
    </p>`;
  }

  protected override render(): TemplateResult {
    const { soFar, share } = this;
    const verdict = share && (share.tried > 1 ? describeMany(share) : describeOne(share));
    return html`<p class=${share && !share.solved ? 'flag' : 'hint'} role="status">
        ${verdict ?? (soFar ? t('Looking for a solution…') : nothing)}
      </p>
      ${!share && soFar && soFar.tried > 1 ? this.renderProgress(soFar) : nothing}`;
  }
}

customElements.define('maker-verdict', MakerVerdict);
