// Which page this is, apart from how the visitor came to it.

/** What mail, adverts and social sites add to a link. */
const TRACKING =
  /^(utm_|_|mc_|pk_|mtm_|hsa_|vero_|oly_|ga_|gad_|at_|sc_)|clid$|^(ref|ref_src|referrer|source|igshid|igsh|gbraid|wbraid|srsltid|mkt_tok|si|trk|cmpid|campaign|ck_subscriber_id|ml_subscriber(_hash)?|s_cid|spm|share|mibextid)$/i;

/** The page's address without tracking. A canonical link for the same path knows best which parameters count. */
export function pageAddress(): URL {
  const here = new URL(location.href);
  const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href;
  if (canonical?.replace(/^[^/]*\/\/[^/]*|[?#].*/g, '') === here.pathname)
    here.search = /\?[^#]*/.exec(canonical)?.[0] ?? '';
  for (const name of [...here.searchParams.keys()]) if (TRACKING.test(name)) here.searchParams.delete(name);
  here.searchParams.sort();
  // Only a route is part of a page's identity. Any other hash is a place on the page.
  if (!/^#[!/]./.test(here.hash)) here.hash = '';
  return here;
}

export function pageIdentity(): string {
  const { pathname, search, hash } = pageAddress();
  return pathname + search + hash;
}
