// Keeps visitors on the page, and the screen awake.

function keepAwake(): void {
  // Refused on a low battery, and absent over plain HTTP. The installer's blanking step covers both.
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

export function lockDown(): void {
  const prevent = (event: Event): void => event.preventDefault();
  for (const type of ['contextmenu', 'selectstart', 'dragstart', 'dragover', 'drop', 'wheel']) {
    addEventListener(type, prevent, { passive: false });
  }
  // The games allow pinching, since they are made for pages that can be zoomed.
  addEventListener('touchmove', (event) => event.touches.length > 1 && prevent(event), { passive: false });
  addEventListener('mouseup', (event) => event.button > 2 && prevent(event));
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || /^(F\d|Browser|ContextMenu)/.test(event.key))
      prevent(event);
  });
  document.addEventListener('visibilitychange', keepAwake);
  keepAwake();
}
