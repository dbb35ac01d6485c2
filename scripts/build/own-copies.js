// Lets two chunks use one module and still be one file each, without making the first files larger.
import { relative } from 'node:path';

/** Whatever the modules in `user` import that matches `copied` is a copy, apart from the one that other code gets. */
export function ownCopies(user, copied) {
  const mark = '?own-copy';
  return {
    name: 'own-copies',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!importer?.includes(user) && !importer?.endsWith(mark)) return null;
      const { id } = await this.resolve(source, importer.replace(mark, ''));
      return copied.test(id) ? id + mark : null;
    },
  };
}

/** Each module that imports one that matches `copied` gets a copy of its own. It is for small ones that keep no state. */
export function copyForEachUser(copied) {
  return {
    name: 'copy-for-each-user',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!importer || !copied.test(source)) return null;
      const { id } = await this.resolve(source, importer);
      return `${id}?for=${encodeURIComponent(relative('src', importer))}.ts`;
    },
  };
}
