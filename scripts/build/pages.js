// The pages that stand alone as one file.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BANNER, bundle } from './bundles.js';
import { kit } from './kit.js';

function hashOf(text) {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function hashesIn(page, tag) {
  return [...page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))]
    .map(([, text]) => hashOf(text))
    .join(' ');
}

/** Its policy allows its own script and styles, and no request but for the kiosk's logo. */
export async function singleFilePage(path) {
  const beside = (name) => join(dirname(path), name);
  const page = readFileSync(path, 'utf8').replace(
    /<link rel="stylesheet" href="(.*?)" \/>/g,
    (_, name) => `<style>${readFileSync(beside(name), 'utf8')}</style>`,
  );
  const [tag, entry] = /<script type="module" src="(.*?)"><\/script>/.exec(page);
  const code = await bundle(beside(entry), { plugins: [kit()] });
  const script = `${BANNER}\n${code}`.replace(/<(?=\/script|!--)/gi, '\\x3c');
  // The maker shows the kiosk in a frame, which inherits the maker's policy.
  const framed = path === 'index.html' ? readFileSync('dist/kiosk.html', 'utf8') : '';
  const policy = [
    "default-src 'none'",
    `img-src data: blob:${path.includes('kiosk') ? " 'self' file:" : ''}`,
    `script-src ${hashOf(script)} ${hashesIn(framed, 'script')}`,
    `style-src ${hashesIn(page, 'style')} ${hashesIn(framed.split('<body>')[0], 'style')}`,
    ...(framed ? ['frame-src blob:'] : []),
  ].join('; ');
  return page
    .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`)
    .replace(tag, () => `<script>${script}</script>`);
}
