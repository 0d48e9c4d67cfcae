import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { root } from './project.mjs';

/** The back office's page. It is built apart, so that it shares no file with the terminal. */
// oxlint-disable-next-line import/no-default-export -- Vite reads its settings there.
export default defineConfig({
  root: path.join(root, 'renderer/office'),
  base: '/office/',
  cacheDir: path.join(root, '.cache/vite-office'),
  logLevel: 'warn',
  build: {
    outDir: path.join(root, 'dist/office'),
    emptyOutDir: true,
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    cssCodeSplit: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    license: { fileName: 'LICENSES.md' },
  },
  plugins: [react()],
});
