import { SetupError } from './project.mjs';

const loopback = new Set(['localhost', '127.0.0.1', '[::1]']);

/**
 * The word that starts the names of a version's update manifests. electron/updates/channels.ts has the same rule.
 * @param {string} version
 */
export function channelOf(version) {
  return /^\d+\.\d+\.\d+-/.test(version) ? 'beta' : 'latest';
}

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

/** electron-builder's `azureSignOptions`, and the variable that gives each. */
const azureOptions = {
  endpoint: 'CIMAISE_AZURE_ENDPOINT',
  codeSigningAccountName: 'CIMAISE_AZURE_ACCOUNT',
  certificateProfileName: 'CIMAISE_AZURE_PROFILE',
  publisherName: 'CIMAISE_AZURE_PUBLISHER',
};
/** Microsoft's signing tool reads these by itself, so the secret is on no command line. */
const azureCredentials = ['AZURE_TENANT_ID', 'AZURE_CLIENT_ID', 'AZURE_CLIENT_SECRET'];

/**
 * Windows signing is set up whole or not at all: a forgotten variable must not give an unsigned release.
 * @param {NodeJS.ProcessEnv} env
 * @returns {Record<string, string | undefined>}
 */
function azureSigning(env) {
  const variables = Object.values(azureOptions);
  const missing = [...variables, ...azureCredentials].filter((name) => !env[name]?.trim());
  if (variables.every((name) => missing.includes(name))) return {};
  if (missing.length > 0) throw new SetupError(`Signing for Windows also needs ${missing.join(', ')}.`);
  address(env, azureOptions.endpoint, false);
  return Object.fromEntries(
    Object.entries(azureOptions).map(([option, name]) => [
      `win.azureSignOptions.${option}`,
      env[name]?.trim(),
    ]),
  );
}

/**
 * The distributor's own values, as settings of electron-builder.
 * @param {NodeJS.ProcessEnv} env
 * @param {string} version The one being packaged.
 * @param {boolean} testBuild Whether an address may be plain HTTP on this machine.
 * @returns {Record<string, string>}
 */
export function distributorSettings(env, version, testBuild) {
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
    // Left to itself, the builder names the manifests of 1.2.3-rc.1 rc*.yml, and those of 1.2.3-0 latest*.yml.
    'publish.channel': feed && channelOf(version),
    ...azureSigning(env),
  };
  return Object.fromEntries(
    Object.entries(settings).flatMap(([key, value]) => (value ? [[key, value]] : [])),
  );
}
