// Which game the host asks for, read from the element's attributes.
import { attempt, GameError } from '../../engine/errors.js';
import { Timeline } from '../../engine/replay/timeline.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import { isGiven, readLiteral } from '../../engine/typed-text.js';

/** The element's properties by name, as they were typed. */
export type Attributes = Readonly<Record<string, unknown>>;

export interface GameRequest<G extends GameTypes> {
  /** The engine options that the host has set. Stored games are found by these, so their spelling and order stay. */
  readonly options: Attributes;
  readonly replay?: Timeline<G>;
  readonly problem?: GameError;
}

/** A framework passes a new array on each render, and that is no change. */
function comparable(value: unknown): unknown {
  if (Array.isArray(value)) return value.join('/');
  return isGiven(value) ? value : undefined;
}

export function isSameRequest(optionNames: readonly string[], one: Attributes, other: Attributes): boolean {
  return ['replay', ...optionNames].every((name) =>
    Object.is(comparable(one[name]), comparable(other[name])),
  );
}

export function readRequest<G extends GameTypes>(
  rules: Rules<G>,
  optionNames: readonly string[],
  attributes: Attributes,
): GameRequest<G> {
  const given = optionNames.filter((name) => isGiven(attributes[name]));
  const options = Object.fromEntries(given.map((name) => [name, attributes[name]]));
  if (!isGiven(attributes.replay)) return { options };
  const replay = attempt(() => new Timeline(rules, attributes.replay));
  return replay instanceof GameError ? { options, problem: replay } : { options, replay };
}

export function isDaily({ options }: { options: Attributes }): boolean {
  return readLiteral(options.seed).toLowerCase() === 'daily';
}
