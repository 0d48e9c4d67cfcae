import { createPrivateKey, createPublicKey, generateKeyPairSync, sign } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { channelOf } from './lib/distribution.mjs';
import { entriesOf, main, say, SetupError } from './lib/project.mjs';

const USAGE = `Usage:
  node scripts/sign-update.mjs --new-key FILE   writes a private key to FILE, and prints its public key
  node scripts/sign-update.mjs DIR              signs each latest*.yml and beta*.yml in DIR with CIMAISE_RELEASE_KEY`;

/** @param {import('node:crypto').KeyObject} key */
function publicKeyOf(key) {
  return createPublicKey(key).export({ format: 'jwk' }).x;
}

/** @param {string} file */
function makeKey(file) {
  if (existsSync(file)) throw new SetupError(`${file} exists already, and was left as it is.`);
  const { privateKey } = generateKeyPairSync('ed25519');
  writeFileSync(file, privateKey.export({ format: 'pem', type: 'pkcs8' }), { flag: 'wx', mode: 0o600 });
  say(`The private key is in ${file}: it is CIMAISE_RELEASE_KEY. Keep it out of the repository.`);
  say('This is CIMAISE_RELEASE_PUBLIC_KEY:');
  process.stdout.write(`${publicKeyOf(privateKey)}\n`);
}

function releaseKey() {
  const pem = process.env.CIMAISE_RELEASE_KEY?.trim();
  if (!pem) throw new SetupError('CIMAISE_RELEASE_KEY is not set.');
  let key;
  try {
    key = createPrivateKey(pem);
  } catch {
    // Refused below, without a word of what it holds.
  }
  if (key?.asymmetricKeyType !== 'ed25519') {
    throw new SetupError('CIMAISE_RELEASE_KEY must hold the text of an Ed25519 private key, in PEM.');
  }
  const expected = process.env.CIMAISE_RELEASE_PUBLIC_KEY?.trim();
  if (expected && expected !== publicKeyOf(key)) {
    throw new SetupError('CIMAISE_RELEASE_KEY does not match CIMAISE_RELEASE_PUBLIC_KEY.');
  }
  return key;
}

/**
 * Every installed app trusts a signed latest*.yml, so none may hold a pre-release.
 * @param {string} name
 * @param {string} manifest
 */
function checkChannel(name, manifest) {
  const version = /^version: ['"]?([\w.+-]+)/m.exec(manifest)?.[1];
  if (!version) throw new SetupError(`${name} names no version.`);
  if (name.startsWith('latest') && channelOf(version) !== 'latest') {
    throw new SetupError(`${name} holds the pre-release ${version}, which belongs in a beta*.yml.`);
  }
}

/** @param {string} folder */
function signManifests(folder) {
  const key = releaseKey();
  const manifests = entriesOf(folder)
    .filter(({ name }) => /^(latest|beta).*\.yml$/.test(name))
    .map(({ name }) => ({ name, file: path.join(folder, name) }));
  if (manifests.length === 0) throw new SetupError(`${folder} holds no latest*.yml or beta*.yml to sign.`);
  for (const { name, file } of manifests) checkChannel(name, readFileSync(file, 'utf8'));
  for (const { name, file } of manifests) {
    // electron/updates/feed.ts verifies the same bytes.
    const signed = Buffer.concat([Buffer.from(`cimaise-update-1\n${name}\n`), readFileSync(file)]);
    writeFileSync(`${file}.sig`, `${sign(null, signed, key).toString('base64')}\n`);
    say(`Signed ${name}`);
  }
}

await main(() => {
  const [first, second, ...rest] = process.argv.slice(2);
  if (first === '--new-key' && second && rest.length === 0) makeKey(second);
  else if (first && !first.startsWith('-') && !second) signManifests(first);
  else throw new SetupError(USAGE);
  return Promise.resolve(0);
});
