// A page's first number and list in words cost a slow phone about 70 ms. That is paid while the files are on their way.

export function warmUp(): void {
  // Not before the requests have gone out.
  setTimeout(() => new Intl.ListFormat().format([(0).toLocaleString()]));
}
