import { SetupError } from './project.mjs';

const loopback = new Set(['localhost', '127.0.0.1', '[::1]']);

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {string} name
 * @param {boolean} testBuild
 * @returns {URL | undefined}
 */
function address(env, name, testBuild) {
  const text = env[name]?.trim();
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const secure =
    url?.protocol === 'https:' || (testBuild && url?.protocol === 'http:' && loopback.has(url.hostname));
  if (!url || !secure) throw new SetupError(`${name} must be an https:// address, and is "${text}".`);
  if (url.username || url.password) throw new SetupError(`${name} must not hold a user name or a password.`);
  return url;
}

/**
 * The distributor's own values, as settings of electron-builder.
 * @param {NodeJS.ProcessEnv} env
 * @param {boolean} testBuild Whether an address may be plain HTTP on this machine.
 * @returns {Record<string, string>}
 */
export function distributorSettings(env, testBuild) {
  const feed = address(env, 'CIMAISE_UPDATE_URL', testBuild);
  const key = env.CIMAISE_RELEASE_PUBLIC_KEY?.trim();
  if (feed && !/^[\w-]{43}$/.test(key ?? '')) {
    throw new SetupError(
      'CIMAISE_UPDATE_URL needs CIMAISE_RELEASE_PUBLIC_KEY, as printed by `node scripts/sign-update.mjs --new-key FILE`.',
    );
  }
  const maintainer = env.CIMAISE_MAINTAINER?.trim();
  const [, name, email] = /^([^<>]+?)\s*<([^<>\s]+@[^<>\s]+)>$/.exec(maintainer ?? '') ?? [];
  if (maintainer && !name) {
    throw new SetupError(`CIMAISE_MAINTAINER must read "Name <e-mail address>", and is "${maintainer}".`);
  }
  const settings = {
    'extraMetadata.author.name': name,
    'extraMetadata.author.email': email,
    'extraMetadata.homepage': address(env, 'CIMAISE_HOMEPAGE', testBuild)?.href,
    'extraMetadata.cimaise.defaultServer': address(env, 'CIMAISE_DEFAULT_SERVER', testBuild)?.origin,
    'extraMetadata.cimaise.updates.url': feed?.href,
    'extraMetadata.cimaise.updates.key': feed && key,
    'publish.provider': feed && 'generic',
    'publish.url': feed?.href,
  };
  return Object.fromEntries(
    Object.entries(settings).flatMap(([key, value]) => (value ? [[key, value]] : [])),
  );
}
