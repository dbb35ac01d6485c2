// The organiser's desk as one classic script, for WordPress's admin.
import { asAscii, bundle } from './bundles.js';

const BANNER =
  '/*! tinsel-arcade, MIT. Bundles Lit (BSD-3-Clause), idb (ISC), Papa Parse and noble-hashes (MIT): see LICENSES.txt. */';

export async function deskScript() {
  return `${BANNER}\n${asAscii(await bundle('demo/desk/script.ts'))}`;
}
