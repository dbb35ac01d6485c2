import { defineConfig } from 'vite';
import { includeChunks } from './scripts/build/chunks.js';
import { SCRIPT_TARGETS } from './scripts/build/floor.js';
import { kit } from './scripts/build/kit.js';

// The demo site. scripts/build.js builds the package.
export default defineConfig({
  base: './',
  // The maker shows every scene at once, and takes its colours from them.
  plugins: [includeChunks(), kit()],
  // While developing, the maker hands out the files of the last build.
  publicDir: process.env.npm_lifecycle_event === 'start' ? 'dist' : false,
  resolve: { conditions: ['es2015', 'module', 'browser', 'production'] },
  server: { host: '127.0.0.1' },
  build: {
    outDir: 'dist/site',
    target: SCRIPT_TARGETS,
    chunkSizeWarningLimit: 5500,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
