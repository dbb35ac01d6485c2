import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import '../../src/index.js';
import { COLOURS, TAGS, type Game } from '../games.js';
import { LANGUAGES } from '../languages.js';
import { shapeOf, Sketch } from './sketch.js';
import { SNIPPETS, styleOf, type Design } from './snippets.js';

type Format = keyof typeof SNIPPETS;

const DRAWN = 'your own drawing';
/** The first of each is what a game does without the attribute. */
const CHOICES: Record<Game | 'both', Record<string, readonly string[]>> = {
  tree: {
    shape: ['tree', 'fir', 'star', 'heart', 'snowman', '7x7', DRAWN],
    rows: ['player’s choice', '5', '7', '9', '11', '13', '19'],
    difficulty: ['player’s choice', 'easy', 'medium', 'hard'],
  },
  tetris: {
    mode: ['player’s choice', 'marathon', 'endless', 'sprint', 'ultra', 'zen'],
    rules: ['modern', 'classic'],
    level: ['1', '3', '5', '8', '10'],
  },
  both: { theme: ['night', 'daylight', 'retro', 'contrast'], lang: LANGUAGES },
};
const THEME_COLOURS: Record<string, string[]> = {
  night: ['#0c1531', '#f5f2ea', '#ffc65a'],
  daylight: ['#bfe0f7', '#14263c', '#bb2d3b'],
  retro: ['#140d06', '#ffd79a', '#ff9b2f'],
  contrast: ['#000000', '#ffffff', '#ffff00'],
};
const LABELS: Record<string, string> = {
  lang: 'Language',
  label: 'Title',
  seed: 'Seed (try “daily”)',
  greeting: 'Greeting for the winner',
  folder: 'Where you will put the files',
};

function labelOf(name: string): string {
  return LABELS[name] ?? name[0].toUpperCase() + name.slice(1);
}

class ArcadePlayground extends LitElement {
  @state() private values: Record<string, string> = {
    game: 'tree',
    shape: 'fir',
    greeting: 'Merry Christmas!',
    folder: '/games/',
  };
  @state() private format: Format = 'HTML';
  @state() private notice = '';
  private readonly sketch = new Sketch(() => this.requestUpdate());
  private readonly previews = {
    tree: document.createElement(TAGS.tree),
    tetris: document.createElement(TAGS.tetris),
  };

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private get design(): Design {
    const { values } = this;
    const game = values.game as Game;
    const choices = { ...CHOICES[game], ...CHOICES.both };
    const given = (names: readonly string[]): Record<string, string> =>
      Object.fromEntries(
        names
          .filter((name) => values[name] && values[name] !== choices[name]?.[0])
          .map((name) => [name, values[name]]),
      );
    const attributes = given([...Object.keys(choices), 'seed', 'label']);
    if (attributes.shape === DRAWN) attributes.shape = shapeOf(this.sketch.cells);
    return { game, attributes, colours: given(COLOURS), greeting: values.greeting, folder: values.folder };
  }

  private preview(design: Design): HTMLElement {
    const element = this.previews[design.game];
    const attributes = { ...design.attributes, storage: 'off' };
    for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.style.cssText = styleOf(design);
    element.replaceChildren(
      Object.assign(document.createElement('p'), { slot: 'won', textContent: design.greeting }),
    );
    return element;
  }

  private change({ target }: Event): void {
    const { name, value } = target as HTMLInputElement;
    const forgotten = name === 'theme' ? Object.fromEntries(COLOURS.map((colour) => [colour, ''])) : {};
    this.values = { ...this.values, ...forgotten, [name]: value };
    this.notice = '';
  }

  private async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.notice = 'Copied.';
    } catch {
      this.notice = 'This page may not copy for you. Select the code and copy it.';
    }
  }

  private renderSelect(name: string, choices: readonly string[]): TemplateResult {
    return html`<label
      >${labelOf(name)}<select name=${name}>
        ${choices.map((choice) => html`<option .selected=${choice === (this.values[name] ?? choices[0])}>${choice}</option>`)}
      </select></label
    >`;
  }

  private renderInput(
    name: string,
    kind: string,
    type: string = 'text',
    fallback: string = '',
  ): TemplateResult {
    return html`<label class=${kind}
      >${labelOf(name)}<input name=${name} type=${type} .value=${this.values[name] || fallback}
    /></label>`;
  }

  protected override render(): TemplateResult {
    const { design, values, format } = this;
    const code = SNIPPETS[format](design);
    const file = {
      HTML: `${TAGS[design.game]}.js`,
      WordPress: 'tinsel-arcade-wordpress.zip',
      iframe: 'embed.html',
    }[format];
    return html`<form
        @input=${(event: Event) => this.change(event)}
        @submit=${(event: Event) => event.preventDefault()}
      >
        ${this.renderSelect('game', ['tree', 'tetris'])}
        ${Object.entries({ ...CHOICES[design.game], ...CHOICES.both }).map(([name, choices]) => this.renderSelect(name, choices))}
        ${design.game === 'tree' && values.shape === DRAWN ? this.sketch.render() : nothing}
        ${COLOURS.map((name, index) => this.renderInput(name, 'colour', 'color', THEME_COLOURS[values.theme ?? 'night'][index]))}
        ${this.renderInput('label', '')} ${this.renderInput('seed', '')}
        ${this.renderInput('greeting', 'wide')} ${this.renderInput('folder', 'wide')}
      </form>
      <div class="preview">${this.preview(design)}</div>
      <div class="output">
        <div class="formats">
          ${(Object.keys(SNIPPETS) as Format[]).map(
            (name) =>
              html`<button aria-pressed=${name === format} @click=${() => (this.format = name)}>
                ${name}
              </button>`,
          )}
          <button @click=${() => this.copy(code)}>Copy</button>
        </div>
        <pre><code>${code}</code></pre>
        <p>
          Download <a href=${file} download>${file}</a>,
          ${format === 'WordPress' ? 'have an administrator install it as a plugin' : 'put it on your site'},
          and paste this into a page.
          <b role="status">${this.notice}</b>
        </p>
      </div>`;
  }
}

customElements.define('arcade-playground', ArcadePlayground);
