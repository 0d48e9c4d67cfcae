import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './project.mjs';

/**
 * Lists in `dist/.start-up/NAME.json` the modules that a bundle loads before the first paint, with their
 * sizes. For the main process, that includes the part that it loads behind the window.
 * @param {string} name
 * @returns {import('vite').Plugin}
 */
export function startUpList(name) {
  return {
    name: 'start-up-list',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const page = bundle['index.html'];
      const html = page?.type === 'asset' ? String(page.source) : '';
      const loaded = new Set(
        chunks.filter(
          (chunk) => chunk.isEntry || chunk.name === 'application' || html.includes(chunk.fileName),
        ),
      );
      /** @type {Record<string, number>} */
      const sizes = {};
      for (const chunk of loaded) {
        for (const file of chunk.imports) {
          const imported = chunks.find(({ fileName }) => fileName === file);
          if (imported) loaded.add(imported);
          else sizes[`node_modules/${file}/`] = 0;
        }
        for (const [id, { renderedLength }] of Object.entries(chunk.modules)) {
          const file = path.relative(root, id).replaceAll(path.sep, '/');
          if (renderedLength > 0) sizes[file.replace(/^.*node_modules/, 'node_modules')] = renderedLength;
        }
      }
      const folder = path.join(root, 'dist/.start-up');
      mkdirSync(folder, { recursive: true });
      writeFileSync(path.join(folder, `${name}.json`), JSON.stringify(sizes, null, 2));
    },
  };
}
