// A Vite plugin. RxJS decides at run time what kind of source it was given, so no bundler can drop the kinds that we never use.

/** By file: tests that are never true in our code, and so may be `false`. */
const NEVER = {
  'observable/innerFrom': ['isAsyncIterable(input)', 'isReadableStreamLike(input)'],
  // Only timers run on a scheduler.
  'observable/from': ['scheduler ?'],
  'observable/fromEvent': ['isNodeStyleEventEmitter(target)\n', 'isJQueryStyleEventEmitter(target)\n'],
  'util/errorContext': ['config.useDeprecatedSynchronousErrorHandling'],
  Subscriber: ['config.useDeprecatedSynchronousErrorHandling', 'config.useDeprecatedNextContext'],
};

export function leanRxjs() {
  return {
    name: 'lean-rxjs',
    transform: {
      filter: { id: /\/rxjs\/dist\/esm\/internal\// },
      handler(code, id) {
        const tests = NEVER[/\/internal\/(.*)\.js$/.exec(id)[1]];
        if (!tests) return null;
        const missing = tests.find((test) => !code.includes(test));
        if (missing) this.error(`RxJS has changed, and ${id} no longer has ${missing}`);
        const lean = tests.reduce(
          (text, test) => text.replaceAll(test, test.endsWith('?') ? 'false ?' : 'false'),
          code,
        );
        return { code: lean, map: null };
      },
    },
  };
}
