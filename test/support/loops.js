/** Passes a loop's condition through, and fails the test instead of letting it hang. */
export function atMost(rounds) {
  let count = 0;
  return (goesOn) => {
    if (goesOn && ++count > rounds) throw new Error(`The loop did not end in ${rounds} rounds`);
    return goesOn;
  };
}
