import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import packagedAssets from './packaged-assets.json' with { type: 'json' };

const mediaTypes: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
};

const ownFiles = ['page.css', 'page.js', 'paypal.js', 'practice.js', 'stripe.js'];

/** The libraries and fonts that those files use: the name that each is served under, and its place in `node_modules`. */
const packaged = new Map(Object.entries(packagedAssets));

/** The build copies both kinds into `browser/`, beside the bundle. */
const isBuilt = extname(import.meta.filename) === '.js';

export const ASSETS_PATH = '/pay/assets/';

export const importMap = {
  imports: {
    '@paypal/paypal-js': `${ASSETS_PATH}paypal-js.js`,
    '@stripe/stripe-js/pure': `${ASSETS_PATH}stripe-js.js`,
  },
};

function readPackaged(name: string): Promise<Buffer> {
  const source = packaged.get(name);
  const path = source && !isBuilt ? join('../../../node_modules', source) : join('browser', name);
  return readFile(join(import.meta.dirname, path));
}

export async function readAsset(name: string): Promise<{ type: string; content: Buffer } | undefined> {
  const type = mediaTypes[extname(name)];
  if (!type || !(packaged.has(name) || ownFiles.includes(name))) return undefined;
  return { type, content: await readPackaged(name) };
}
