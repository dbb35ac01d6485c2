// Drives the maker as an owner does, by what its controls say.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inflateRawSync } from 'node:zlib';
import { until } from '../../scripts/lib/wait.js';
import { startingAt } from './kiosk.js';
import { scratchFolder } from './pages.js';

export const MAKER = pathToFileURL(resolve('dist/maker.html')).href;
export const BELL_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" onload="alert(1)"><script>alert(2)</script>
  <path fill="#8a1538" d="M12 3c5 0 6 4 6 8s1 5 3 6v1H3v-1c2-1 3-2 3-6s1-8 6-8"/><path fill="#e0a526" d="M9 20h6v2H9z"/></svg>`;

const folder = scratchFolder();

export function fileWith(name, content) {
  writeFileSync(`${folder}/${name}`, content);
  return `${folder}/${name}`;
}

export function designIn(page) {
  const [, sealed] = /id="tinsel-design">(.*?)</.exec(readFileSync(page, 'utf8'));
  return JSON.parse(inflateRawSync(Buffer.from(sealed, 'base64'))).design;
}

/** A new design starts in the scene of `today`. */
export async function openMaker(site, offer, { today = '2026-12-10T12:00', prepare, ...options } = {}) {
  const downloads = scratchFolder();
  const page = await site.visit(options.address ?? MAKER, {
    size: [1280, 900],
    downloads,
    prepare: `${startingAt(today)}${prepare ? `(${prepare})()` : ''}`,
    ...options,
  });
  page.on('dialog', (dialog) => site.errors.push(`A script ran: ${dialog.message()}`));
  const control = (words) =>
    `::-p-xpath(//label[normalize-space(span) = "${words}" or normalize-space() = "${words}"]/*[self::input or self::textarea or self::select] | //*[self::button or self::summary][normalize-space() = "${words}"] | //a[b = "${words}" or . = "${words}"])`;
  const { press } = page;
  const maker = Object.assign(page, {
    control,
    /** A test is quick enough for two presses in one place to pass for a double click. A key between them ends that. */
    async press(selector) {
      await page.keyboard.press('Shift');
      await press(selector);
    },
    choose: (words) => page.press(control(words)),
    async fill(label, text) {
      await page.press(control(label));
      await page.$eval(control(label), (input) => input.select());
      await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Delete'));
      await page.settle();
    },
    /** For the pickers that a headless browser can't open. */
    set: async (selector, value) =>
      (await page.waitForSelector(selector)).evaluate((input, value) => {
        input.value = value;
        for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
      }, value),
    upload: async (label, path) => (await page.waitForSelector(control(label))).uploadFile(path),
    value: async (label) => (await page.waitForSelector(control(label))).evaluate((input) => input.value),
    preview: async (use, ...values) =>
      (await page.waitForSelector('maker-screen'))
        .evaluateHandle((screen) => screen.game)
        .then((game) => game.evaluate(use, ...values)),
    untilKept: () => until(() => page.$eval('tinsel-maker', ({ library }) => !library.isSaving)),
    says: (pattern) => until(async () => pattern.test(await page.text('.notice'))),
    async download(words, choose = maker.choose) {
      const before = readdirSync(downloads);
      await choose(words);
      const isNew = (name) => !before.includes(name) && /\.(html|zip|csv|json|txt)$/.test(name);
      return `${downloads}/${await until(() => readdirSync(downloads).find(isNew))}`;
    },
  });
  if (offer) await maker.choose(offer);
  return maker;
}
