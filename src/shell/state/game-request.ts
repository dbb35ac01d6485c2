// Which game the host asks for, read from the element's attributes.
import { attempt, GameError, optionError } from '../../engine/errors.js';
import { Timeline } from '../../engine/replay/timeline.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import { isGiven, readLiteral } from '../../engine/typed-text.js';

/** The element's properties by name, as they were typed. */
export type Attributes = Readonly<Record<string, unknown>>;

export interface GameRequest<G extends GameTypes> {
  /** The engine options that the host has set. Stored games are found by these, so their spelling and order stay. */
  readonly options: Attributes;
  readonly replay?: Timeline<G>;
  /** A game to race, which takes the place of the options. */
  readonly rival?: Timeline<G>;
  readonly problem?: GameError;
}

/** A framework passes a new array on each render, and that is no change. */
function comparable(value: unknown): unknown {
  if (Array.isArray(value)) return value.join('/');
  return isGiven(value) ? value : undefined;
}

export function isSameRequest(optionNames: readonly string[], one: Attributes, other: Attributes): boolean {
  return ['replay', 'rival', ...optionNames].every((name) =>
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
  const name = (['replay', 'rival'] as const).find((some) => isGiven(attributes[some]));
  if (!name) return { options };
  const timeline = attempt(() => new Timeline(rules, attributes[name]));
  if (timeline instanceof GameError)
    return {
      options,
      problem:
        name === 'replay'
          ? timeline
          : optionError(name, attributes[name], timeline.message.slice(0, -1), timeline.code),
    };
  // Saved games are found by the options, so those of one race are kept apart from those of another.
  return name === 'replay'
    ? { options, replay: timeline }
    : { options: { rival: timeline.text }, rival: timeline };
}

export function isDaily({ options }: { options: Attributes }): boolean {
  return readLiteral(options.seed).toLowerCase() === 'daily';
}
