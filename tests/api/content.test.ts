import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { expect, onTestFinished } from 'vitest';
import { preparePractice } from '#server/practice/seed.ts';
import { contentNames } from '#shared/content-names.ts';
import { HOUR_MS } from '#shared/time.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { test } from '#tests/support/market-test.ts';
import { runServerCommand } from '#tests/support/server-process.ts';

const PDF = '%PDF-1.4\n%%EOF\n';

function folderOf(files: Record<string, string | Buffer>) {
  const { path, remove } = temporaryFolder();
  onTestFinished(remove);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

const operate = (market, ...args) =>
  runServerCommand([...args, ...market.database.args], market.database.env);

const message = {
  first_name: 'Zoé',
  last_name: 'O’Brien-Müller',
  email: ' Zoe@Example.test ',
  phone: '+33 6 39 98 00 01',
  object: 'A question',
  message: 'Hello',
};

test('a new marketplace has a FAQ and a glossary, and claims nothing', async ({ market }) => {
  expect((await market.call('content.page', { type: 'FAQS' })).markdown.fr).toContain(
    'Qu’est-ce qu’une part',
  );
  expect((await market.call('content.page', { type: 'terms' })).markdown).toEqual({ en: null, fr: null });
  expect(await market.send('content.page', { type: 'site.json' })).toMatchObject({ code: 'invalid_input' });
  expect((await market.call('content.footer')).siteSettings).toMatchObject({
    labels: [],
    licence_number: null,
  });
});

test('a folder is published whole, refused whole, and exported as it came', async ({ market }) => {
  const picture = createCanvas(8, 8).toBuffer('image/png');
  const about = '# Été\n\n![Hall](./img/the%20hall.png) [Terms](/terms) <!-- to review -->\n';
  const good = folderOf({
    'About.FR.md': `\ufeff${about.replaceAll('\n', '\r\n')}`,
    'img/the hall.png': picture,
    'coverage.en.pdf': PDF,
    'site.json': JSON.stringify({ blog: '', social_media_links: { youtube: 'https://video.example/us' } }),
  });
  expect(await operate(market, 'content', 'import', good)).toMatchObject({ code: 0, stderr: '' });
  const page = await market.call('content.page', { type: 'about' });
  expect(page.markdown).toEqual({ en: null, fr: about });
  const served = await fetch(page.base_url + page.images['img/the hall.png']);
  expect(Buffer.from(await served.arrayBuffer())).toEqual(picture);
  expect(await market.call('content.footer')).toMatchObject({
    weexDocs: { coverage: null, coverage_en: expect.stringMatching(/\.pdf$/) },
    siteSettings: { blog: null, social_media_links: { youtube: 'https://video.example/us', twitter: null } },
  });

  const bad = folderOf({
    'about.fr.md': 'Fine',
    'abuot.en.md': 'Typo',
    'press.en.md':
      '<b>x</b>\n\n[a][r]\n\n![b](https://img.example/b.png)\n\n![c](../c.png)\n\n![d](d.png)\n\n[r]: http://a.example',
    'security.fr.pdf': 'text',
    'site.json': '{"blog": "http://blog.example", "adress": "x"}',
  });
  const refused = await operate(market, 'content', 'import', bad);
  expect(refused.code).toBe(1);
  for (const cause of [
    '"abuot.en.md" is not a known name',
    'press.en.md, line 1: "<b>" is HTML',
    'line 3: the link "http://a.example" must start with https://',
    'line 5: the picture "https://img.example/b.png" must be a file in this folder',
    'line 7: the picture "../c.png" must be a file in this folder',
    'line 9: the picture "d.png" does not exist',
    'security.fr.pdf is not a PDF',
    'blog must be an address that starts with https://',
    'adress',
  ])
    expect(refused.stderr).toContain(cause);

  expect((await operate(market, 'content', 'export', good)).stderr).toContain('is not empty');
  const copy = join(folderOf({}), 'copy');
  expect((await operate(market, 'content', 'export', copy)).code).toBe(0);
  expect(readFileSync(join(copy, 'faqs.en.md'), 'utf8')).toContain('What is a part?');
  expect((await operate(market, 'content', 'import', copy)).code).toBe(0);
  expect(await market.call('content.page', { type: 'about' })).toEqual(page);
});

test('practice on an imported catalogue has every page, marked as a sample', async ({ market }) => {
  await market.addPainting();
  await preparePractice(market.context);
  for (const type of contentNames) {
    const { en, fr } = (await market.call('content.page', { type })).markdown;
    const sample = !['faqs', 'lexique'].includes(type);
    expect([en.includes('Sample text'), fr.includes('Texte d’exemple')]).toEqual([sample, sample]);
  }
  const { siteSettings, weexDocs } = await market.call('content.footer');
  expect(siteSettings).toMatchObject({
    sample: true,
    labels: ['MSI 20000', 'AML 30000', 'ISO 27001', 'ISO 37001'],
  });
  expect(new Set(Object.values(weexDocs)).size).toBe(8);
});

test('each field of the contact form has its own message', async ({ market }) => {
  const faults = async (input) =>
    Object.values<{ en: string }>((await market.send('contact.send', input)).fields).map(({ en }) => en);
  const missing = [
    'your first name',
    'your last name',
    'your e-mail address',
    'your phone number',
    'a subject',
    'your message',
  ];
  expect(new Set(await faults({ message: ' \n' }))).toEqual(new Set(missing.map((what) => `Enter ${what}`)));
  for (const [change, fault] of [
    [{ email: 'a@example.test\nBcc: b@example.test' }, 'Enter a valid e-mail address'],
    [{ accept_privacy: false }, 'Tick both boxes to continue'],
    [{ phone: '12345' }, 'Phone number is not valid'],
    [{ phone: 'call me' }, 'Invalid number'],
    [{ message: 'x'.repeat(5001) }, 'The message cannot be longer than 5,000 characters'],
    [{ message: '\u001b[2J' }, 'This value is not valid'],
  ] as const)
    expect(await faults({ ...message, ...change })).toEqual([fault]);
});

test('a message is kept, mailed to the operator, listed as plain text, and throttled', async ({ market }) => {
  expect((await market.send('contact.send', message)).message.en).toBe('Your message has been sent.');
  expect(await market.call('practice.inbox')).toEqual([]);

  await operate(market, 'content', 'import', folderOf({ 'site.json': '{"email": "desk@example.test"}' }));
  await market.call('contact.send', {
    ...message,
    object: 'Hi\r\nBcc: {email}',
    message: 'a\rb\u202ec\n#9 d',
  });
  expect(await market.call('practice.inbox')).toMatchObject([
    {
      to: 'desk@example.test',
      subject: 'Contact form: Hi Bcc: {email}',
      text: expect.stringContaining('zoe@example.test'),
    },
  ]);
  const { stdout } = await operate(market, 'contact', 'list');
  expect(stdout).toContain(
    'Zoé O’Brien-Müller <zoe@example.test>  +33639980001\n  Hi Bcc: {email}\n  | a b c\n  | #9 d\n',
  );
  expect(stdout).toContain('A question');

  for (let sent = 2; sent < 5; sent += 1) await market.call('contact.send', message);
  expect((await market.send('contact.send', message)).code).toBe('throttled');
  market.clock.set(market.clock.now() + HOUR_MS);
  expect((await market.send('contact.send', message)).status).toBe(200);
});
