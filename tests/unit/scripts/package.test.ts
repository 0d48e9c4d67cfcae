import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { skipUnlessLinux } from '#tests/support/programs.ts';
import { distributorSettings } from '../../../scripts/lib/distribution.mjs';
import { scratchFolder, scratchProject } from './scratch-project.ts';

const key = 'k'.repeat(43);

test('nothing is assumed about the distributor', () => {
  expect(distributorSettings({ CIMAISE_UPDATE_URL: ' ', CIMAISE_RELEASE_PUBLIC_KEY: key }, false)).toEqual(
    {},
  );
});

test('the distributor’s values reach the package', () => {
  const env = {
    CIMAISE_DEFAULT_SERVER: ' HTTPS://Market.example/ ',
    CIMAISE_MAINTAINER: 'Galerie d’essai <desk@market.example>',
    CIMAISE_UPDATE_URL: 'https://market.example/updates',
    CIMAISE_RELEASE_PUBLIC_KEY: key,
  };
  expect(distributorSettings(env, false)).toMatchObject({
    'extraMetadata.author.name': 'Galerie d’essai',
    'extraMetadata.cimaise.defaultServer': 'https://market.example',
    'extraMetadata.cimaise.updates.key': key,
    'publish.url': 'https://market.example/updates',
  });
});

test.each([
  [{ CIMAISE_DEFAULT_SERVER: 'market.example' }, 'CIMAISE_DEFAULT_SERVER must be an https:// address'],
  [{ CIMAISE_DEFAULT_SERVER: 'http://127.0.0.1:4000' }, 'must be an https:// address'],
  [{ CIMAISE_HOMEPAGE: 'https://me:secret@market.example' }, 'must not hold a user name or a password'],
  [{ CIMAISE_UPDATE_URL: 'https://market.example' }, 'needs CIMAISE_RELEASE_PUBLIC_KEY'],
  [{ CIMAISE_MAINTAINER: 'desk@market.example' }, 'must read "Name <e-mail address>"'],
])('a release refuses %j', (env, message) => {
  expect(() => distributorSettings(env, false)).toThrow(message);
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
