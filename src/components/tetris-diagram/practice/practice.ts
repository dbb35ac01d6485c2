// The chunk for Try it. It works out the exercise of the pages that a reader is in, and whether they have solved it.
import { orNothing, PlayerStore } from '../../../browser/storage/player-store.js';
import { readDrill } from '../../../browser/storage/profile.js';
import { Thinker } from '../../../browser/thinker.js';
import { GameError } from '../../../engine/errors.js';
import { exerciseIdOf } from '../../../engine/tetris/identity.js';
import { readOptions } from '../../../engine/tetris/options.js';
import type { Thought } from '../../../engine/thought.js';
import type { Diagram } from '../diagram.js';
import type { Page } from '../pages.js';
import { runAround } from './answer.js';
import { findExercise, optionsOf, type Exercise } from './exercise.js';

export interface Offer {
  diagram: Diagram;
  /** The pages that it is for. */
  run: Page[];
  /** Null where there is nothing to play, and undefined while that is being worked out. */
  exercise?: Exercise | GameError | null;
  isSolved?: boolean;
}

function* attemptToFind({ diagram, run }: Offer): Thought<Offer['exercise']> {
  try {
    return (yield* findExercise(run, diagram.stated)) ?? null;
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

export class Offers {
  private readonly thinker = new Thinker();
  private offer?: Offer;

  /** `changed` is called when more is known of the latest offer. */
  constructor(private readonly changed: () => void) {}

  offerFor(diagram: Diagram, index: number): Offer {
    if (this.offer?.diagram === diagram && this.offer.run.includes(diagram.pages[index])) return this.offer;
    const offer: Offer = (this.offer = { diagram, run: runAround(diagram.pages, index) });
    this.thinker.think(attemptToFind(offer), (exercise) => {
      offer.exercise = exercise;
      this.changed();
      void this.readProgress();
    });
    return offer;
  }

  /** The board keeps the progress, under a name that comes from the exercise's options. */
  async readProgress(): Promise<void> {
    const { offer } = this;
    if (!offer?.exercise || offer.exercise instanceof GameError) return;
    const id = exerciseIdOf(readOptions(optionsOf(offer.exercise)).options);
    const progress = orNothing(await new PlayerStore('').read((table) => readDrill(table, id)));
    const isSolved = (progress?.best ?? 0) >= offer.diagram.streak;
    if (isSolved === Boolean(offer.isSolved)) return;
    offer.isSolved = isSolved;
    this.changed();
  }

  /** A search that is cut short begins again when it is next needed. */
  stop(): void {
    this.thinker.stop();
    if (this.offer?.exercise === undefined) this.offer = undefined;
  }
}

export default { Offers };
