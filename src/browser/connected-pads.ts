// Which gamepads there are. It is asked before any other code for them is fetched.

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame can be forbidden to see gamepads.
    return [];
  }
}
