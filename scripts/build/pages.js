// The pages that stand alone as one file.
import { createHash } from 'node:crypto';
import { parse } from 'parse5';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { BANNER, compile } from './bundles.js';
import { includeChunks } from './chunks.js';
import { kit } from './kit.js';

function elementsIn(node) {
  return (node.childNodes ?? []).flatMap((child) => [child, ...elementsIn(child)]);
}

function hashesOf(elements, tag) {
  return elements
    .filter(({ tagName }) => tagName === tag)
    .map(({ childNodes: [text] }) => `'sha256-${createHash('sha256').update(text.value).digest('base64')}'`);
}

/**
 * Its policy allows its own script and styles, and no request but for pictures from `imageSources`. A page that it
 * shows in a frame inherits the policy, so that one's text is given as `framed`. With `fetchesData`, it may fetch
 * a `data:` address, which reaches no network.
 */
export async function singleFilePage(path, { imageSources = [], framed = '', fetchesData = false } = {}) {
  const [{ source: page }] = await compile({
    plugins: [includeChunks(), kit(), viteSingleFile()],
    input: { input: path },
    output: { postBanner: BANNER },
  });
  const own = elementsIn(parse(page, { sourceCodeLocationInfo: true }));
  const all = [...own, ...elementsIn(parse(framed))];
  const policy = [
    ['default-src', "'none'"],
    ['img-src', 'data:', 'blob:', ...imageSources],
    ['script-src', ...hashesOf(all, 'script')],
    ['style-src', ...hashesOf(all, 'style')],
    ...(framed ? [['frame-src', 'blob:']] : []),
    ...(fetchesData ? [['connect-src', 'data:']] : []),
  ];
  const content = policy.map((words) => words.join(' ')).join('; ');
  // A policy binds only what comes after it.
  const { startOffset } = own.find(({ tagName }) => tagName === 'title').sourceCodeLocation;
  const meta = `<meta http-equiv="Content-Security-Policy" content="${content}" />\n    `;
  return page.slice(0, startOffset) + meta + page.slice(startOffset);
}
