import { writeFileSync } from 'node:fs';
import { createManifest } from './build/manifest.js';
import { referenceOf } from './build/reference.js';

writeFileSync('docs/reference.md', referenceOf(createManifest()));
