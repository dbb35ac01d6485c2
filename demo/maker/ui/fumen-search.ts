// Looks for the exercise in a pasted fumen, a slice at a time, and puts it in the design.
import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { Thinker } from '../../../src/browser/thinker.js';
import { readFumen } from '../../../src/components/tetris-diagram/fumen.js';
import { runAround } from '../../../src/components/tetris-diagram/practice/answer.js';
import { findExercise } from '../../../src/components/tetris-diagram/practice/exercise.js';
import { hashText } from '../../../src/engine/random.js';
import type { Editor } from '../designs/editor.js';

class MakerFumenSearch extends LitElement {
  /** One that can be read. */
  @property({ attribute: false }) fumen = '';
  change?: Editor['change'];
  private readonly thinker = new Thinker();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.thinker.stop();
  }

  protected override updated(): void {
    const { fumen } = this;
    this.thinker.think(findExercise(runAround(readFumen(fumen), 0)), (exercise) =>
      this.change?.({ found: { fumenHash: hashText(fumen), exercise } }),
    );
  }
}

customElements.define('maker-fumen-search', MakerFumenSearch);
