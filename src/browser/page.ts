// Which page this is, apart from how the visitor came to it.

/** What mail, adverts and social sites add to a link, and what our own links add. */
const TRACKING =
  /^(utm_|_|mc_|pk_|mtm_|hsa_|vero_|oly_|ga_|gad_|at_|sc_)|clid$|^(ref|ref_src|referrer|source|igshid|igsh|gbraid|wbraid|srsltid|mkt_tok|si|trk|cmpid|campaign|ck_subscriber_id|ml_subscriber(_hash)?|s_cid|spm|share|mibextid|tinsel-doors|tinsel-challenge)$/i;
/** What content management systems put in the query of a page that has no path of its own. */
const SELECTS_PAGE =
  /^(p|q|id|pid|page|page_?id|post|article|item|itemid|node|title|view|route|slug|action)$/i;
const INDEX_FILE = /\/index\.(?:html?|php)$/;

export const CHALLENGE = 'tinsel-challenge';

export function hasChallenge(): boolean {
  return location.href.includes(CHALLENGE);
}

/** A canonical link for the same path knows best which parameters count. */
function canonicalQuery(): string | undefined {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href;
  if (canonical?.replace(/^[^/]*\/\/[^/]*|[?#].*/g, '') !== location.pathname) return undefined;
  return /\?[^#]*/.exec(canonical)?.[0] ?? '';
}

/** The page's address without tracking. */
export function pageAddress(): URL {
  const here = new URL(location.href);
  here.search = canonicalQuery() ?? here.search;
  for (const name of [...here.searchParams.keys()]) if (TRACKING.test(name)) here.searchParams.delete(name);
  here.searchParams.sort();
  // Only a route is part of a page's identity. Any other hash is a place on the page.
  if (!/^#[!/]./.test(here.hash)) here.hash = '';
  return here;
}

function identityOf({ pathname, search, hash }: URL): string {
  // A folder and its index file are one page.
  return pathname.replace(INDEX_FILE, '/') + search + hash;
}

export function pageIdentity(): string {
  return identityOf(pageAddress());
}

/** No list of tracking is complete, so this keeps only the part of a query that is known to select a page. */
export function loosePageIdentity(): string {
  const address = pageAddress();
  if (canonicalQuery() === undefined)
    for (const name of [...address.searchParams.keys()])
      if (!SELECTS_PAGE.test(name)) address.searchParams.delete(name);
  return identityOf(address);
}

/** The other names that this page has had in storage, since an earlier release kept the name of an index file. */
export function formerPageIdentities(identity: string = pageIdentity()): string[] {
  const files = new Set(['/index.html', ...(INDEX_FILE.exec(location.pathname) ?? [])]);
  const [, folder, rest] = /^([^?#]*)\/([?#].*)?$/.exec(identity) ?? [];
  return folder === undefined ? [] : [...files].map((file) => folder + file + (rest ?? ''));
}
