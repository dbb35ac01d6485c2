// A piece of reasoning that a person can check on the board. Tiles that are already right are taken as given.

/** Why some positions of a tile are out. */
export type Ground =
  | { kind: 'edge' }
  | { kind: 'end'; side: number }
  /** A neighbour sends a wire, or sends none. Without `shownBy`, that is because it is already right. */
  | { kind: 'wire'; side: number; joined: boolean; shownBy?: Step }
  | { kind: 'ruled-out'; arms: number; shownBy: Step };

/** One half of a wire: from the middle of a tile to one of its sides. */
export type Arm = [tile: number, side: number];

export type Step = {
  tile: number;
  /** Set on a step that holds only if this is supposed. */ supposing?: Step;
} & (
  | { kind: 'settled' | 'stuck'; grounds: Ground[] }
  | { kind: 'side'; side: number; joined: boolean; grounds: Ground[] }
  | { kind: 'suppose'; arms: number }
  /** With these `arms`, the tile and the `wires` would close a loop, or be cut off from the rest. */
  | { kind: 'loop' | 'island'; arms: number; wires: Arm[]; shownBy: Step[] }
);

function needsOf(step: Step): Step[] {
  if ('grounds' in step)
    return step.grounds.flatMap((ground) => ('shownBy' in ground && ground.shownBy) || []);
  return 'shownBy' in step ? step.shownBy : [];
}

/** The steps that lead to `last`, each after all that it needs. */
export function stepsTo(last: Step): Step[] {
  const steps = new Set<Step>();
  const visit = (step: Step): void => {
    if (steps.has(step)) return;
    if (step.supposing) visit(step.supposing);
    needsOf(step).forEach(visit);
    steps.add(step);
  };
  visit(last);
  return [...steps];
}
