// Which databases there are. It is asked before any other storage code is fetched.

export function databaseOf(storage: string): string {
  return storage ? `tinsel-arcade:${storage}` : 'tinsel-arcade';
}

export async function exists(name: string): Promise<boolean> {
  // In a sandbox this throws, where Chromium's databases() would also leave an unhandled rejection on the page.
  void globalThis.sessionStorage;
  // eslint-disable-next-line local/browser-floor -- Firefox before 126 goes the other way.
  const listed = await indexedDB.databases?.();
  if (listed) return listed.some((database) => database.name === name);
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => {
      resolve(false);
      request.transaction?.abort();
    };
    request.onsuccess = () => {
      resolve(true);
      request.result.close();
    };
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error ?? new Error());
    };
  });
}
