import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { skipUnlessLinux } from '#tests/support/programs.ts';
import { distributorSettings } from '../../../scripts/lib/distribution.mjs';
import { root } from '../../../scripts/lib/project.mjs';
import { scratchFolder, scratchProject } from './scratch-project.ts';

const key = 'k'.repeat(43);
const azure = {
  CIMAISE_AZURE_ENDPOINT: 'https://signing.example',
  CIMAISE_AZURE_ACCOUNT: 'gallery',
  CIMAISE_AZURE_PROFILE: 'releases',
  CIMAISE_AZURE_PUBLISHER: 'Galerie d’essai, SAS',
  AZURE_TENANT_ID: 'tenant',
  AZURE_CLIENT_ID: 'client',
  AZURE_CLIENT_SECRET: 'secret',
};
const read = (file) => readFileSync(path.join(root, file), 'utf8');

test('nothing is assumed about the distributor', () => {
  expect(
    distributorSettings({ CIMAISE_UPDATE_URL: ' ', CIMAISE_RELEASE_PUBLIC_KEY: key }, '1.2.3', false),
  ).toEqual({});
});

test('the distributor’s values reach the package', () => {
  const env = {
    CIMAISE_DEFAULT_SERVER: ' HTTPS://Market.example/ ',
    CIMAISE_MAINTAINER: 'Galerie d’essai <desk@market.example>',
    CIMAISE_UPDATE_URL: 'https://market.example/updates',
    CIMAISE_RELEASE_PUBLIC_KEY: key,
  };
  expect(distributorSettings(env, '1.2.3', false)).toMatchObject({
    'extraMetadata.author.name': 'Galerie d’essai',
    'extraMetadata.cimaise.defaultServer': 'https://market.example',
    'extraMetadata.cimaise.updates.key': key,
    'publish.url': 'https://market.example/updates',
  });
});

test.each([
  ['1.2.3', 'latest'],
  ['1.2.3+build-4', 'latest'],
  ['1.2.3-beta.1', 'beta'],
  ['1.2.3-rc.1', 'beta'],
  ['1.2.3-0', 'beta'],
])('the manifests of %s are %s*.yml, which the workflow uploads', (version, channel) => {
  const env = { CIMAISE_UPDATE_URL: 'https://market.example', CIMAISE_RELEASE_PUBLIC_KEY: key };
  expect(distributorSettings(env, version, false)['publish.channel']).toBe(channel);
  expect(read('.github/workflows/ci.yml')).toContain(`release/${channel}*.yml`);
});

test('Azure signing gives the builder all that it requires, and no credential', () => {
  const settings = distributorSettings(azure, '1.2.3', false);
  expect(settings).toEqual({
    'win.azureSignOptions.endpoint': 'https://signing.example',
    'win.azureSignOptions.codeSigningAccountName': 'gallery',
    'win.azureSignOptions.certificateProfileName': 'releases',
    'win.azureSignOptions.publisherName': 'Galerie d’essai, SAS',
  });
  const { definitions } = JSON.parse(read('node_modules/app-builder-lib/scheme.json'));
  expect(Object.keys(settings).sort()).toEqual(
    definitions.WindowsAzureSigningConfiguration.required
      .map((name) => `win.azureSignOptions.${name}`)
      .sort(),
  );
  for (const name of Object.keys(azure)) expect(read('.github/workflows/ci.yml')).toContain(` ${name}: `);
});

test('Azure credentials alone, which a machine may hold for other work, sign nothing', () => {
  expect(
    distributorSettings({ AZURE_CLIENT_ID: 'client', CIMAISE_AZURE_ACCOUNT: '' }, '1.2.3', false),
  ).toEqual({});
});

test.each([
  [
    { ...azure, CIMAISE_AZURE_PROFILE: '', AZURE_CLIENT_SECRET: ' ' },
    'also needs CIMAISE_AZURE_PROFILE, AZURE_CLIENT_SECRET',
  ],
  [
    { ...azure, CIMAISE_AZURE_ENDPOINT: 'signing.example' },
    'CIMAISE_AZURE_ENDPOINT must be an https:// address',
  ],
  [{ CIMAISE_DEFAULT_SERVER: 'market.example' }, 'CIMAISE_DEFAULT_SERVER must be an https:// address'],
  [{ CIMAISE_DEFAULT_SERVER: 'http://127.0.0.1:4000' }, 'must be an https:// address'],
  [{ CIMAISE_HOMEPAGE: 'https://me:secret@market.example' }, 'must not hold a user name or a password'],
  [{ CIMAISE_UPDATE_URL: 'https://market.example' }, 'needs CIMAISE_RELEASE_PUBLIC_KEY'],
  [{ CIMAISE_MAINTAINER: 'desk@market.example' }, 'must read "Name <e-mail address>"'],
])('a release refuses %j', (env, message) => {
  expect(() => distributorSettings(env, '1.2.3', false)).toThrow(message);
});

test.skipIf(skipUnlessLinux('the fallback Electron'))('a release refuses the fallback Electron', () => {
  const ELECTRON_OVERRIDE_DIST_PATH = scratchFolder({ electron: '', version: '41.1.0' });
  const { status, stderr } = spawnSync(
    process.execPath,
    [path.join(scratchProject({}), 'scripts/package.mjs')],
    {
      env: { ...process.env, ELECTRON_OVERRIDE_DIST_PATH },
      encoding: 'utf8',
    },
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/needs Electron 45.* holds 41\.1\.0.*--test-build/s),
  ]);
});
