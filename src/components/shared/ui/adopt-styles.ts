// A style sheet belongs to one document, so an element that is moved into a frame needs sheets made there.
import type { CSSResultOrNative } from 'lit';

/**
 * This holds everywhere. Dark Reader passes over a rule that starts so, and would otherwise recolour the text and
 * the surfaces, which derive from each other, until they can't be told apart.
 */
const EVERYWHERE = '@media print, only screen';

const sheets = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

export function adoptStyles(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  if (!view || root.adoptedStyleSheets.length) return;
  const known = sheets.get(ownerDocument) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  sheets.set(ownerDocument, known);
  root.adoptedStyleSheets = styles.map((style) => {
    let sheet = known.get(style);
    if (!sheet) {
      const text =
        'cssText' in style ? style.cssText : [...style.cssRules].map(({ cssText }) => cssText).join('');
      sheet = new view.CSSStyleSheet();
      sheet.replaceSync(`${EVERYWHERE}{${text}}`);
      known.set(style, sheet);
    }
    return sheet;
  });
}
