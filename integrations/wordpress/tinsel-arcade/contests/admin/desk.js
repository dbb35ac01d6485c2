// Fetches a contest's entries, and puts the desk in the place of the words that say so.
(async () => {
  const notice = document.getElementById('tinsel-arcade-desk');
  const { tag, attributes, game, url, failed, lang, closes, timeZone } = JSON.parse(notice.dataset.settings);
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    const entries = await response.json();
    const { optionNames } = await customElements.whenDefined(tag);
    await customElements.whenDefined('tinsel-desk');
    const options = Object.fromEntries(
      Object.entries(attributes).filter(([name]) => optionNames.includes(name)),
    );
    const desk = Object.assign(document.createElement('tinsel-desk'), {
      lang,
      closes,
      timeZone,
      contest: { game, options },
      entries,
    });
    notice.replaceWith(desk);
  } catch {
    Object.assign(notice, { className: 'notice notice-error', textContent: failed });
  }
})();
