// It is self-contained, because it is sent to pages as text.

/** Lists text that leaves its box or the game, or that runs into other text or a button. */
export function findFaults(game) {
  const root = game.shadowRoot;
  for (const animation of root.getAnimations()) animation.finish();
  const layer = root.querySelector('.veil') ?? root.querySelector('.layout');
  const card = layer.querySelector('.card')?.getBoundingClientRect();
  const overlaps = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.35 * Math.min(a.height, b.height);
  const faults = [];
  const seen = [...layer.querySelectorAll('.round, .tool, .pad button')]
    .filter((node) => !node.closest('.body') && node.checkVisibility({ visibilityProperty: true }))
    .map((node) => ({ node, name: node.ariaLabel, box: node.getBoundingClientRect() }));
  for (const button of seen) {
    const other = [
      ...seen,
      ...(card && !button.node.closest('.card') ? [{ name: 'the card', box: card }] : []),
    ].find((earlier) => earlier !== button && overlaps(button.box, earlier.box));
    if (other) faults.push(`${button.name} overlaps ${other.name}`);
  }
  for (const content of layer.querySelectorAll('.content'))
    if (content.scrollHeight > content.clientHeight + 1) faults.push('the card is cut');
  for (const picker of layer.querySelectorAll('.picker')) {
    const tops = [...picker.children].map(({ offsetTop }) => offsetTop);
    const rowLengths = tops.map((top) => tops.filter((other) => other === top).length);
    if (new Set(rowLengths).size > 1) faults.push(`ragged: ${picker.ariaLabel}`);
  }
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    const node = text.parentElement;
    if (
      !text.data.trim() ||
      node.closest('option, .coach, .reasoning, .countdown, .callout, .unseen, .meter') ||
      !node.checkVisibility({ visibilityProperty: true })
    )
      continue;
    const range = document.createRange();
    range.selectNode(text);
    const holder = node
      .closest(
        'button, label, .chooser, .figure, .tray, .name, .score, .keys dd, .card, .note, .panel, .replay',
      )
      .getBoundingClientRect();
    const scrolls = node.closest('.body');
    const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
    if (lines > 1 && node.closest('button, .figure, .picker, .tray') && !/\s/.test(text.data.trim()))
      faults.push(`broken: ${text.data}`);
    for (const box of range.getClientRects()) {
      // A card over the game is meant to cover it.
      if (card && node.closest('.stage') && overlaps(box, card)) continue;
      const limits = [holder, game.getBoundingClientRect()];
      if (
        limits.some(
          ({ left, right, top, bottom }) =>
            box.left < left - 1 ||
            box.right > right + 1 ||
            (!scrolls && (box.top < top - 3 || box.bottom > bottom + 3)),
        )
      )
        faults.push(`clipped: ${text.data}`);
      const other = seen.find((earlier) => !earlier.node.contains(node) && overlaps(box, earlier.box));
      if (other) faults.push(`${text.data} overlaps ${other.name}`);
      seen.push({ node, name: text.data, box });
    }
  }
  return faults;
}
