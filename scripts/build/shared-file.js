// Decides from the module graph what goes in the file that the games share.

function reachedFrom(start, importsOf) {
  const reached = new Set([start]);
  for (const id of reached) for (const next of importsOf(id)) reached.add(next);
  return reached;
}

/** Gives a function that counts how many of `starts` lead to a module. */
function countUsers(starts, importsOf) {
  const reaches = starts.map((start) => reachedFrom(start, importsOf));
  return (id) => reaches.filter((reach) => reach.has(id)).length;
}

/**
 * A module is shared if every game can come to it, unless it belongs to just one chunk. So a chunk is one file that
 * imports only what has already come, and it can be asked for again by itself.
 */
export function sharedFile(name, entries) {
  let fileOf;
  const plugin = {
    name: 'shared-file',
    async buildEnd(error) {
      if (error) return;
      const atOnce = (id) => this.getModuleInfo(id).importedIds;
      const later = (id) => this.getModuleInfo(id).dynamicallyImportedIds;
      const games = await Promise.all(
        Object.values(entries).map(async (path) => (await this.resolve(path)).id),
      );
      const chunks = [...new Set([...this.getModuleIds()].flatMap(later))];
      const gamesEver = countUsers(games, (id) => [...atOnce(id), ...later(id)]);
      const gamesAtOnce = countUsers(games, atOnce);
      const chunksAtOnce = countUsers(chunks, atOnce);
      const isShared = (id) =>
        gamesEver(id) === games.length && (gamesAtOnce(id) > 0 || chunksAtOnce(id) > 1);
      // What one game needs at once stays in its own file. The bundler would split off what two of its chunks use too.
      const own = games.map((game) => reachedFrom(game, atOnce));
      fileOf = (id) => (isShared(id) ? name : Object.keys(entries)[own.findIndex((reach) => reach.has(id))]);
    },
  };
  return { plugin, group: { name: (id) => fileOf(id) ?? null } };
}
