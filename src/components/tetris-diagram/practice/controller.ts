// Fetches the code for Try it when a diagram asks for it, and keeps its offer up to date.
import type { ReactiveController, ReactiveElement } from 'lit';
import { filter, merge, type Observable } from 'rxjs';
import { lazy } from '../../../browser/lazy.js';
import { visibility } from '../../../browser/presence.js';
import { storeChanges } from '../../../browser/storage/changes.js';
import { GameError } from '../../../engine/errors.js';
import { ChunkLoader, missingChunk } from '../../../shell/chunks/chunk-loader.js';
import { during } from '../../../shell/connection.js';
import { reportError } from '../../../shell/fire.js';
import type { DiagramView } from '../view.js';
import type { Offer, Offers } from './practice.js';

const PRACTICE = lazy(() => import('./practice.js'));

export class PracticeController implements ReactiveController {
  private offers?: Offers;
  private loader?: ChunkLoader;
  private offer?: Offer;
  private reported?: unknown;

  constructor(
    private readonly host: ReactiveElement,
    private readonly connection: Observable<boolean>,
  ) {
    host.addController(this);
  }

  /** Undefined while the code is on its way. */
  offerFor({ diagram, index }: DiagramView): Offer | undefined {
    if (!this.loader) this.begin();
    if (PRACTICE.value) this.offers ??= new PRACTICE.value.Offers(() => this.host.requestUpdate());
    return (this.offer = this.offers?.offerFor(diagram, index));
  }

  refresh(): void {
    void this.offers?.readProgress();
  }

  hostConnected(): void {
    if (this.offers) this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.offers?.stop();
  }

  hostUpdated(): void {
    const problem = this.offer?.exercise;
    if (!(problem instanceof GameError) || problem === this.reported) return;
    this.reported = problem;
    reportError(this.host, problem);
  }

  private begin(): void {
    const { host, connection } = this;
    this.loader = new ChunkLoader({
      connection,
      isConnected: () => host.isConnected,
      failed: () => reportError(host, missingChunk()),
      recovered: () => host.requestUpdate(),
    });
    this.loader.load(PRACTICE);
    // The board may store a win after the reader has left it, and another tab may solve it or erase everything.
    during(connection, () =>
      merge(visibility(host).pipe(filter(Boolean)), storeChanges('exercise-solved'), storeChanges('erased')),
    ).subscribe(() => this.refresh());
  }
}
