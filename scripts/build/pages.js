// The pages that stand alone as one file.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { BANNER, bundle } from './bundles.js';

function hashOf(text) {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** Its policy allows its own script and style, and no request at all. */
export async function singleFilePage(name) {
  const page = readFileSync(`demo/${name}.html`, 'utf8');
  const [tag, entry] = /<script type="module" src="\.\/(.*?)"><\/script>/.exec(page);
  const script = `${BANNER}\n${await bundle(`demo/${entry}`)}`.replace(/<(?=\/script|!--)/gi, '\\x3c');
  const style = /<style>(.*?)<\/style>/s.exec(page)[1];
  const policy = `default-src 'none'; img-src data:; script-src ${hashOf(script)}; style-src ${hashOf(style)}`;
  return page
    .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`)
    .replace(tag, () => `<script>${script}</script>`);
}
