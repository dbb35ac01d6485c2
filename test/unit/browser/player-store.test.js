import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PlayerStore } from '#lib/browser/storage/player-store.js';

const names = async () => (await indexedDB.databases()).map(({ name }) => name);

test('reading creates nothing, and a store that is off does no work', async () => {
  assert.equal(await new PlayerStore('unused').read(assert.fail), undefined);
  assert.equal(await new PlayerStore(null).write(assert.fail), undefined);
  assert.deepEqual(await names(), []);
});

test('calls take effect in their order, from any element', async () => {
  void new PlayerStore('order').write((table) => table.put('first', 'key'));
  const between = new PlayerStore('order').read((table) => table.get('key'));
  void new PlayerStore('order').write((table) => table.put('second', 'key'));
  assert.equal(await between, 'first');
  assert.equal(await new PlayerStore('order').read((table) => table.get('key')), 'second');
});

test('work that fails is reported and undone whole, and the next call works', async () => {
  const store = new PlayerStore('failing');
  const result = await store.write(async (table) => {
    await table.put('half', 'key');
    throw new DOMException('Full', 'QuotaExceededError');
  });
  assert.deepEqual([result.code, /Full/.test(result.message)], ['storage', true]);
  assert.deepEqual(await store.read((table) => table.getAll()), []);
});

test('a read that fails is not taken for an empty store', async (context) => {
  context.mock.method(indexedDB, 'databases', () => Promise.reject(new Error('Blocked')));
  assert.equal((await new PlayerStore('order').read((table) => table.getAll())).code, 'storage');
});

test('in a browser that can’t list its databases, reading still finds what is there and creates nothing', async () => {
  indexedDB.databases = undefined;
  assert.equal(await new PlayerStore('never').read(assert.fail), undefined);
  assert.equal(await new PlayerStore('order').read((table) => table.get('key')), 'second');
  delete indexedDB.databases;
  assert.ok(!(await names()).includes('tinsel-arcade:never'));
});
