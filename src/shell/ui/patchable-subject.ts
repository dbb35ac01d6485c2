import { BehaviorSubject } from 'rxjs';

/** A record of values that a view shows, which tells its subscribers only of a real change. */
export class PatchableSubject<T extends object> extends BehaviorSubject<T> {
  patch(changes: Partial<T>): void {
    const isSame = (Object.keys(changes) as (keyof T)[]).every((key) => changes[key] === this.value[key]);
    if (!isSame) this.next({ ...this.value, ...changes });
  }
}
