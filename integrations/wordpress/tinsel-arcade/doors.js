// Fetches what is behind a door that was sealed when its page was made.
(() => {
  const RETRY_SECONDS = 5;
  const LONGEST_WAIT_SECONDS = 3600;

  /** Gives the content, or the seconds to wait before asking again. */
  async function ask({ value: sealed, dataset: { url, opens } }) {
    try {
      const response = await fetch(url, { method: 'POST', body: new URLSearchParams({ opens, sealed }) });
      return { wait: RETRY_SECONDS, ...(await response.json()) };
    } catch {
      return { wait: RETRY_SECONDS };
    }
  }

  async function unseal(seal) {
    const waiting = Object.assign(document.createElement('p'), {
      slot: `door-${seal.dataset.door}`,
      textContent: seal.dataset.waiting,
    });
    seal.replaceWith(waiting);
    for (let tries = 1; ; tries++) {
      const { content, wait } = await ask(seal);
      // It is the site's own markup, as it would have stood in the page. Scripts in it don't run.
      if (content !== undefined)
        return waiting.replaceWith(...new DOMParser().parseFromString(content, 'text/html').body.childNodes);
      await new Promise((done) =>
        setTimeout(done, 1000 * Math.min(LONGEST_WAIT_SECONDS, Math.max(wait, tries))),
      );
    }
  }

  document.addEventListener('door-open', ({ target, detail }) => {
    const seal = target.querySelector(`:scope > [data-door='${detail.door}']`);
    if (seal) unseal(seal);
  });
})();
