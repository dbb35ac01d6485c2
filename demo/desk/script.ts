// The desk as a script of its own. Unless its page has the games, it fetches them from beside itself.
import { LANGUAGES, TAGS } from '../games.js';
import './desk.js';

const { src } = (document.currentScript ?? {}) as Partial<HTMLScriptElement>;

function fetchGames(): void {
  if (!src || customElements.get(TAGS.tree)) return;
  const tag = document.querySelector<HTMLElement>('tinsel-desk')?.lang || document.documentElement.lang;
  const locales = LANGUAGES.slice(1).filter((code) => tag.startsWith(code));
  for (const path of ['tinsel-arcade.js', ...locales.map((code) => `locales/${code}.js`)])
    document.head.append(
      Object.assign(document.createElement('script'), { src: new URL(path + new URL(src).search, src).href }),
    );
}

if (document.readyState === 'complete') fetchGames();
else addEventListener('load', fetchGames);
