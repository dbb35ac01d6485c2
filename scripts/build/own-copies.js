// Lets two chunks use one module and still be one file each, without making the first files larger.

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
