// Where the calendar is the whole page, a visitor takes a door for a page of its own, and leaves it by Back.
import { fromEvent, map, mergeMap, type Observable } from 'rxjs';

/** How much of the window the calendar must fill, and how much of the page it must be. */
const LEAST_SHARE = 0.8;

function isWholePage(host: Element): boolean {
  const { width, height } = host.getBoundingClientRect();
  const pageHeight = Math.max(innerHeight, document.documentElement.scrollHeight);
  // A frame shares its history with the page around it.
  const isTopPage = window.parent === window && host.ownerDocument === document;
  return isTopPage && width >= LEAST_SHARE * innerWidth && height >= LEAST_SHARE * pageHeight;
}

function doorInHistory(): number | undefined {
  return (history.state as { tinselDoor?: number } | null)?.tinselDoor;
}

export class BackButton {
  /** The door that is open, if the history has an entry for it or is about to. */
  private door?: number;
  private isGoingBack = false;

  constructor(private readonly host: Element) {}

  /** The door that the page was on when it was reloaded or last left. */
  resume(): number | undefined {
    return (this.door = isWholePage(this.host) ? doorInHistory() : undefined);
  }

  /** The door that Back or Forward leads to, or undefined for the calendar itself. */
  moves(): Observable<number | undefined> {
    return fromEvent(window, 'popstate').pipe(
      map(() => this.takeMove()),
      mergeMap((isVisitors) => (isVisitors ? [this.door] : [])),
    );
  }

  /** Call it when the visitor opens a door. */
  enter(door: number): void {
    if (!isWholePage(this.host)) return;
    this.door = door;
    if (!this.isGoingBack) this.record();
  }

  /** Call it when any door opens. A script adds no entry, but the one that is there must name the right door. */
  follow(door: number): void {
    if (this.door !== undefined && this.door !== door) this.enter(door);
  }

  /** Call it when the door is left in any other way, so that the next Back leaves the page. */
  leave(): void {
    const hasEntry = this.door !== undefined && doorInHistory() !== undefined;
    this.door = undefined;
    if (!hasEntry || this.isGoingBack) return;
    this.isGoingBack = true;
    history.back();
  }

  private record(): void {
    // The page's own state is kept, for its router.
    const state: unknown = { ...(history.state as object | null), tinselDoor: this.door };
    if (doorInHistory() === undefined) history.pushState(state, '');
    else history.replaceState(state, '');
  }

  /** Says whether the visitor moved to another door or to the calendar itself. */
  private takeMove(): boolean {
    const { door, isGoingBack } = this;
    this.isGoingBack = false;
    if (!isGoingBack) return this.resume() !== door;
    // Going back takes a moment, in which another door may have been opened.
    if (door !== undefined) this.record();
    return false;
  }
}
