// Drives a browser that is too old for Puppeteer, by the classic WebDriver protocol.
import { until } from '../../scripts/lib/wait.js';

export async function openSession(port, capabilities) {
  let base = `http://127.0.0.1:${port}/session`;
  const call = async (path, body, method = body ? 'POST' : 'GET') => {
    const { value } = await (
      await fetch(base + path, {
        method,
        headers: { 'content-type': 'application/json' },
        body: body && JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  await until(() => fetch(`http://127.0.0.1:${port}/status`));
  const session = await call('', { capabilities: { alwaysMatch: capabilities } });
  base += `/${session.sessionId}`;

  const evaluate = (use, ...args) => call('/execute/sync', { script: `return (${use})(...arguments)`, args });
  const act = (source) => call('/actions', { actions: [{ id: source.type, ...source }] });
  return {
    version: session.capabilities.browserVersion,
    evaluate,
    visit: (url) => call('/url', { url }),
    resize: (width, height) => call('/window/rect', { width, height }),
    screenshot: async () => Buffer.from(await call('/screenshot'), 'base64'),
    press: (value) => act({ type: 'key', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) }),
    /** Clicks inside the shadow root of the element with this tag. */
    async click(tag, selector) {
      const middleOf = (tag, selector) => {
        const { shadowRoot } = document.querySelector(tag);
        for (const animation of shadowRoot.getAnimations()) animation.finish();
        const { x, y, width, height } = shadowRoot.querySelector(selector).getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      };
      const point = await until(() => evaluate(middleOf, tag, selector));
      await act({
        type: 'pointer',
        actions: [
          { type: 'pointerMove', ...point },
          ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
        ],
      });
    },
    close: () => call('', undefined, 'DELETE'),
  };
}
