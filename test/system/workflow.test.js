import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { installFromCondaForge } from '../../scripts/install.js';

test('actionlint finds nothing in the workflow', () => {
  const folder = installFromCondaForge('actionlint', ['actionlint']);
  const { status, stdout } = spawnSync(`${folder}/actionlint`, ['.github/workflows/publish.yml'], {
    encoding: 'utf8',
  });
  assert.deepEqual([status, stdout], [0, '']);
});
