import { property } from 'lit/decorators.js';
import { BehaviorSubject, distinctUntilChanged, EMPTY, fromEvent, map, switchMap } from 'rxjs';
import { isGiven } from '../engine/typed-text.js';
import { asSwitch } from './arcade-element.js';
import type { Listening } from './event-types.js';
import { GAME, GameElement } from './game-element.js';
import { LINK, type GameLink } from './game-link.js';
import type { SoloEventMap } from './outputs/dom-events.js';
import { showInForm } from './outputs/form-field.js';
import type { ElementClass } from './properties.js';
import type { ContestStatus } from './state/state.js';

/**
 * What a game for one player has besides: a rival to race, and ways into a contest.
 *
 * @fires race-end - The player's game against a rival has ended. `detail` is `{ winner }`: `player`, `rival` or `tie`.
 *
 * @csspart rival - How the rival is doing, during a race.
 * @csspart race-result - The result to beat on the first card, and both results on the last.
 * @csspart challenge - The Challenge a friend button.
 * @csspart enter - The button that leads to `entry-url`, or to a leaderboard's form.
 */
export abstract class SoloElement<Command, Snapshot> extends GameElement<Command, Snapshot> {
  /** @internal */
  static readonly formAssociated = true;

  /** A replay. The player gets the same game, whatever the other options say, and races it. */
  @property() rival?: string;
  /** Whose game the `rival` is. */
  @property({ attribute: 'rival-name' }) rivalName?: string;
  /** In a `<form>`, makes the game a field. Its value is the replay of the player's best finished game. */
  @property({ reflect: true }) name?: string;
  /** The form can't be sent until the player has finished a game. */
  @property(asSwitch) required?: boolean;
  /** An address with `{replay}` in it, such as a hosted form's prefilled link. The last card gets a button that leads there. */
  @property({ attribute: 'entry-url' }) entryUrl?: string;

  readonly #forms = new BehaviorSubject<HTMLFormElement | null>(null);
  #internals?: ElementInternals;
  #leaderboard?: ContestStatus;
  #submitted?: string;

  /** @internal */
  constructor(definition: object, element: ElementClass) {
    super(definition, element);
    const { states, state, post } = this[GAME];
    states
      .pipe(
        map(({ entry }) => entry),
        distinctUntilChanged(),
      )
      .subscribe(() => this.#showInForm());
    this.#forms.pipe(switchMap((form) => (form ? fromEvent(form, 'submit') : EMPTY))).subscribe(() => {
      this.#submitted = state().entry?.replay;
      if (this.#isField()) post({ kind: 'entry-sent', replay: this.#submitted, isSent: true });
    });
  }

  /** @internal */
  get [LINK](): GameLink {
    const { name, states, post, actions } = this[GAME];
    return {
      name,
      states,
      setContest: (contest) => {
        this.#leaderboard = contest;
        this.#postContest();
      },
      markSent: (replay) => post({ kind: 'entry-sent', replay, isSent: true }),
      watch: actions.watch,
      race: (replay, rivalName) => actions.race(replay, { name: rivalName }),
    };
  }

  /** @internal */
  override connectedCallback(): void {
    // The leaderboard's own code may come later than a quick player's first game.
    const boards = (this.getRootNode() as ParentNode).querySelectorAll('tinsel-leaderboard:not(:defined)');
    if ([...boards].some((board) => board.getAttribute('for') === this.id)) this.#leaderboard ??= 'open';
    this.#postContest();
    super.connectedCallback();
  }

  /** @internal */
  formAssociatedCallback(form: HTMLFormElement | null): void {
    this.#forms.next(form);
    this.#postContest();
    this.#showInForm();
  }

  /** @internal */
  formResetCallback(): void {
    if (this.#isField()) this[GAME].post({ kind: 'form-reset' });
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#postContest();
    super.willUpdate();
  }

  /** @internal */
  protected override updated(): void {
    this.#showInForm();
  }

  #isField(): boolean {
    return this.#forms.value !== null && (isGiven(this.name) || Boolean(this.required));
  }

  #postContest(): void {
    const { state, post } = this[GAME];
    const contest = this.#isField()
      ? 'field'
      : (this.#leaderboard ?? (isGiven(this.entryUrl) ? 'open' : undefined));
    if (contest !== state().contest) post({ kind: 'contest', contest });
  }

  #showInForm(): void {
    // Not before it is needed, since a host's subclass may want the internals for itself.
    if (this.#isField()) this.#internals ??= this.attachInternals();
    const { state, translator } = this[GAME];
    const { entry } = state();
    // A game that was sent on an earlier visit may be another person's. One that was sent here may have to be sent again.
    const value = entry?.isSent && entry.replay !== this.#submitted ? undefined : entry?.replay;
    if (this.#internals) showInForm(this, this.#internals, value, translator());
  }

  declare addEventListener: Listening<SoloEventMap<Snapshot>>;
  declare removeEventListener: Listening<SoloEventMap<Snapshot>>;
}
