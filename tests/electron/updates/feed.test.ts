import { appendFileSync, copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mayOffer, releaseFor } from '#electron/updates/channels.ts';
import {
  feed as feedSchema,
  manifestName,
  MAX_MANIFEST_BYTES,
  notesOf,
  signedManifest,
} from '#electron/updates/feed.ts';
import { signUpdate, startFeed } from '#tests/support/update-feed.ts';

const names = [
  ['win32', 'x64'],
  ['darwin', 'arm64'],
  ['linux', 'x64'],
  ['linux', 'arm64'],
].map(([platform, arch]) => manifestName('latest', platform, arch));
const [windows, mac] = names;
const textOf = (name) => `version: 1.2.3\npath: é-${name}\n`;

async function published() {
  const feed = await startFeed();
  for (const name of names) writeFileSync(feed.file(name), textOf(name));
  expect(feed.sign().status).toBe(0);
  return feed;
}

const outcome = (feed, name) => signedManifest(feed, name, fetch).catch((error) => error.failure.code);

test('each system’s manifest is verified, from one fetch', async () => {
  using feed = await published();
  expect(names).toEqual(['latest.yml', 'latest-mac.yml', 'latest-linux.yml', 'latest-linux-arm64.yml']);
  for (const name of names) expect(await outcome(feedSchema.parse(feed), name)).toBe(textOf(name));
  expect(feed.requests.sort()).toEqual(names.flatMap((name) => [name, `${name}.sig`]).sort());
});

test.each([
  ['a changed manifest', (feed) => appendFileSync(feed.file(mac), ' ')],
  ['no signature', (feed) => rmSync(feed.file(`${mac}.sig`))],
  ['an empty signature', (feed) => writeFileSync(feed.file(`${mac}.sig`), '')],
  ['a page for a signature', (feed) => writeFileSync(feed.file(`${mac}.sig`), '<html>Sign in</html>')],
  [
    'another system’s manifest and signature',
    (feed) => ['', '.sig'].forEach((end) => copyFileSync(feed.file(windows + end), feed.file(mac + end))),
  ],
  [
    'another key’s signature',
    (feed) => {
      signUpdate(['--new-key', feed.file('other.pem')]);
      feed.sign(readFileSync(feed.file('other.pem'), 'utf8'));
    },
  ],
])('%s is refused', async (_name, spoil) => {
  using feed = await published();
  spoil(feed);
  expect(await outcome(feed, mac)).toBe('update_unsigned');
});

test('a manifest that is absent or too long is not read', async () => {
  using feed = await startFeed();
  writeFileSync(feed.file(mac), textOf(mac).padEnd(MAX_MANIFEST_BYTES + 1, '#'));
  expect(feed.sign().status).toBe(0);
  expect([await outcome(feed, mac), await outcome(feed, windows)]).toEqual(
    Array(2).fill('update_unreachable'),
  );
});

/** What an app of that version takes from a feed, or the refusal's code. */
const offered = (feed, installed) =>
  releaseFor(installed, async (channel) => {
    const text = await signedManifest(feed, manifestName(channel, 'win32', 'x64'), fetch);
    return { version: text.replace('version: ', '') };
  }).then(
    ({ version }) => version,
    (error) => error.failure.code,
  );

test('a stable app takes stable releases, and a pre-release takes the newer of both kinds', async () => {
  using feed = await startFeed();
  async function publish(name, version) {
    writeFileSync(feed.file(name), `version: ${version}`);
    expect(feed.sign().status).toBe(0);
    return [await offered(feed, '1.8.0'), await offered(feed, '1.9.0-beta.1')];
  }
  expect(await publish('beta.yml', '1.10.0-rc.1')).toEqual(['update_unreachable', '1.10.0-rc.1']);
  expect(await publish('latest.yml', '1.9.0')).toEqual(['1.9.0', '1.10.0-rc.1']);
  expect(await publish('latest.yml', '1.10.0')).toEqual(['1.10.0', '1.10.0']);

  appendFileSync(feed.file('beta.yml'), ' ');
  expect(await offered(feed, '1.9.0-beta.1')).toBe('update_unsigned');
  rmSync(feed.file('beta.yml'));
  expect(await offered(feed, '1.9.0-beta.1')).toBe('1.10.0');
});

test('a pre-release reaches no stable app: not renamed, not signed as stable, and not if it were', async () => {
  using feed = await startFeed();
  writeFileSync(feed.file('beta.yml'), 'version: 1.9.0-0');
  feed.sign();
  for (const end of ['', '.sig']) copyFileSync(feed.file(`beta.yml${end}`), feed.file(`latest.yml${end}`));
  expect(feed.sign()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('latest.yml holds the pre-release 1.9.0-0'),
  });
  expect(await offered(feed, '1.8.0')).toBe('update_unsigned');
  expect(['1.8.0', '1.8.0+a-b', '1.8.0-rc.1'].map((installed) => mayOffer('1.9.0-0', installed))).toEqual([
    false,
    false,
    true,
  ]);
});

test('a feed needs a key, and HTTPS beyond this computer', () => {
  const key = 'A'.repeat(43);
  const feeds = [
    { url: 'https://updates.example/', key },
    { url: 'http://updates.example/', key },
    { url: 'https://updates.example/' },
  ];
  expect(feeds.map((each) => feedSchema.safeParse(each).success)).toEqual([true, false, false]);
});

test('the script keeps a key private, never overwrites one, and names what it lacks', async () => {
  using feed = await startFeed();
  if (process.platform !== 'win32') expect(statSync(feed.keyFile).mode & 0o777).toBe(0o600);
  const mismatched = { CIMAISE_RELEASE_KEY: feed.privateKey, CIMAISE_RELEASE_PUBLIC_KEY: 'A'.repeat(43) };
  for (const [run, complaint] of [
    [signUpdate(['--new-key', feed.keyFile]), 'exists already'],
    [feed.sign(''), 'is not set'],
    [feed.sign(feed.key), 'Ed25519 private key'],
    [signUpdate([feed.folder], mismatched), 'does not match'],
    [feed.sign(), 'holds no latest*.yml'],
  ] as const) {
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining(complaint) });
  }
  expect(readFileSync(feed.keyFile, 'utf8')).toBe(feed.privateKey);
});

test.each([
  ['Faster.\r\n\r\n[FR]\r\nPlus rapide.\r\n', { en: 'Faster.', fr: 'Plus rapide.' }],
  ['See [fr] here', { en: 'See [fr] here', fr: 'See [fr] here' }],
  [undefined, { en: '', fr: '' }],
])('the notes %j', (notes, expected) => {
  expect(notesOf(notes)).toEqual(expected);
});
