import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { PASSWORD } from '#tests/support/api.ts';
import { startMarket } from '#tests/support/market.ts';
import { filesHolding, filesUnder } from '../support/files.ts';
import { openHeadless, outcomeOf, valueOf, type Headless } from '../support/headless.ts';
import { losableKeychain, noKeychain } from '../support/keychains.ts';
import { openScene, signedIn } from '../support/scene.ts';

const NEW = 'another horse!';
const PASSPHRASE = 'mon secret été';

const copiesOf = (terminal: Headless) => valueOf(terminal.run('copies.list', {}));
const partsOf = async (terminal: Headless) => (await valueOf(terminal.run('books.portfolio', {}))).quantity;
const keyFileOf = ({ home }: Headless) =>
  JSON.parse(
    readFileSync(String(filesUnder(home).find((file) => path.basename(file) === 'key.json')), 'utf8'),
  );

/** The parts in the latest copy, or why it did not open. */
async function openCopy(terminal: Headless, secret: string) {
  const outcome = await outcomeOf(
    terminal.run('copies.open', { id: (await copiesOf(terminal))[0].id, secret }),
  );
  if (outcome !== 'ok') return outcome;
  return partsOf(terminal).finally(() => terminal.run('copies.close', {}));
}

/** A member with 5 parts and a watchlist, which only this computer knows of. */
async function collector(keychain) {
  const scene = await signedIn({ keychain });
  const { terminal, painting, member } = scene;
  await scene.buy(5);
  await valueOf(terminal.run('preferences.update', { desks: { mine: { watchlist: [painting.id] } } }));
  const changePasswordElsewhere = () =>
    member.call('password.change', { old_password: PASSWORD, new_password: NEW, confirm_password: NEW });
  return { ...scene, changePasswordElsewhere };
}

async function expectSameBooks(terminal: Headless) {
  expect(terminal.state.now.preferences.desks).toMatchObject({ mine: { watchlist: [expect.any(String)] } });
  expect([await partsOf(terminal), await copiesOf(terminal), terminal.notices()]).toEqual([5, [], []]);
}

test('a search of the data folder finds nothing of a member, whether they are signed in or not', async () => {
  const { terminal, member, painting, buy, db } = await signedIn();
  await db.updateTable('members').set({ last_name: 'Vantongeren' }).execute();
  const reference = await buy(7);
  await valueOf(
    terminal.run('alerts.addRule', { painting_id: painting.id, kind: 'above', cents: 98_765_43 }),
  );
  await valueOf(terminal.api('paintings.list', { search: 'harbour' }));
  await valueOf(terminal.api('order.list', { state: 'open' }));
  const desks = { mine: { watchlist: [painting.id] } };
  const chart = { ...terminal.state.now.preferences.chart, compared: [painting.id] };
  const own = { rememberedEmail: member.email, desks, chart, taxChoices: { flagAbove: 98_765_43 } };
  await valueOf(terminal.run('preferences.update', own));
  await terminal.membership.requireAccount().payments.begin('PAYMENT-UNDER-WAY');
  const traces = [
    'Vantongeren',
    member.email,
    reference,
    painting.id,
    '9876543',
    'PAYMENT-UNDER-WAY',
    'wallet_amount',
  ];

  const next = await terminal.restart();
  expect(next.state.now.preferences).toMatchObject(own);
  expect(await partsOf(next)).toBe(7);
  expect(filesHolding(next.home, traces)).toEqual([]);
  await valueOf(next.run('session.signOut', {}));
  expect(filesHolding(next.home, traces)).toEqual([]);
});

test('after a logout the keychain is empty, and only the password opens the copy, with the marketplace gone', async () => {
  const keychain = losableKeychain();
  const { terminal, proxy } = await collector(keychain);
  await valueOf(terminal.run('session.signOut', {}));
  await proxy.stop();
  expect(keychain.entries.size).toBe(0);
  for (const wrong of ['', NEW]) expect(await openCopy(terminal, wrong)).toBe('books_wrong_password');
  expect(await openCopy(terminal, PASSWORD)).toBe(5);
});

test.each([
  ['is lost', (entries) => entries.clear()],
  ['is replaced', (entries) => entries.forEach((_secret, entry) => entries.set(entry, 'ab'.repeat(32)))],
])(
  'when the keychain %s, the password opens the books, with or without the marketplace',
  async (_case, spoil) => {
    const keychain = losableKeychain();
    const { terminal, proxy, credentials } = await collector(keychain);
    await terminal.close();
    spoil(keychain.entries);
    await proxy.stop();
    const next = await terminal.restart();
    expect(next.state.now.member).toBeNull();
    expect(await openCopy(next, PASSWORD)).toBe(5);

    await proxy.resume();
    await valueOf(next.api('session.signIn', credentials));
    await expectSameBooks(await next.restart());
  },
);

test('with no keychain, the password alone holds the key', async () => {
  const { terminal, credentials } = await collector(noKeychain);
  expect(keyFileOf(terminal)).not.toHaveProperty('bare');
  const next = await terminal.restart();
  expect(await openCopy(next, PASSWORD)).toBe(5);
  await valueOf(next.api('session.signIn', credentials));
  await expectSameBooks(next);
});

describe('a new password', () => {
  test('set elsewhere opens the same books after the next login, and the old one until then', async () => {
    const { terminal, credentials, changePasswordElsewhere } = await collector(losableKeychain());
    await changePasswordElsewhere();
    await terminal.run('books.sync', {});
    expect(terminal.state.now.member).toBeNull();
    expect([await openCopy(terminal, ''), await openCopy(terminal, PASSWORD)]).toEqual([
      'books_wrong_password',
      5,
    ]);

    await valueOf(terminal.api('session.signIn', { ...credentials, password: NEW }));
    await expectSameBooks(terminal);
    await valueOf(terminal.run('session.signOut', {}));
    expect([await openCopy(terminal, PASSWORD), await openCopy(terminal, NEW)]).toEqual([
      'books_wrong_password',
      5,
    ]);
  });

  test('set after a logout leaves the books set aside, for the old one to open', async () => {
    const { terminal, member, painting, credentials, changePasswordElsewhere } =
      await collector(losableKeychain());
    await valueOf(terminal.run('session.signOut', {}));
    await member.buy(painting.id, 1);
    await changePasswordElsewhere();
    await valueOf(terminal.api('session.signIn', { ...credentials, password: NEW }));
    expect(terminal.notices()).toEqual([expect.stringContaining('earlier password')]);
    expect(await partsOf(terminal)).toBe(6);
    expect(await copiesOf(terminal)).toMatchObject([{ kind: 'set-aside' }]);
    expect(await openCopy(terminal, PASSWORD)).toBe(5);
    await valueOf(terminal.run('session.signOut', { copy: 'remove' }));
    expect(await copiesOf(terminal)).toEqual([]);
  });

  test.each(['changed', 'reset'])('%s on this computer opens the books at once', async (how) => {
    const {
      terminal,
      market,
      member: { email },
    } = await collector(losableKeychain());
    if (how === 'changed') {
      await valueOf(
        terminal.api('password.change', { old_password: PASSWORD, new_password: NEW, confirm_password: NEW }),
      );
    } else {
      await market.call('password.forgot', { email });
      const [{ text }] = await market.call('practice.inbox', { to: email });
      const forgot_pwd_token = String(/reset-password\/(\w+)/.exec(text)?.[1]);
      await valueOf(
        terminal.api('password.reset', {
          email,
          forgot_pwd_token,
          new_password: NEW,
          confirm_new_password: NEW,
        }),
      );
    }
    await valueOf(terminal.run('session.signOut', {}));
    expect(await openCopy(terminal, NEW)).toBe(5);
  });
});

describe('a member with no password', () => {
  const person = { email: 'zoe@example.test', first_name: 'Zoé', last_name: 'Lefèvre' };
  const signIn = (terminal: Headless) =>
    valueOf(terminal.run('social.start', { provider: 'google', simulation: { act: 'succeed', person } }));

  async function social(keychain) {
    const { proxy } = await openScene();
    const terminal = await openHeadless(proxy.url, { keychain });
    await signIn(terminal);
    await valueOf(terminal.run('books.sync', {}));
    expect(terminal.state.now.secret).toBeNull();
    return { terminal, proxy };
  }

  test('keeps their key in the keychain, and loses no file with it', async () => {
    const keychain = losableKeychain();
    const { terminal } = await social(keychain);
    await valueOf(terminal.run('session.signOut', {}));
    expect(await openCopy(terminal, '')).toBe(0);

    const held = [...keychain.entries];
    keychain.entries.clear();
    await signIn(terminal);
    expect(terminal.notices()).toEqual([expect.stringContaining('set aside whole')]);
    expect(await openCopy(terminal, '')).toBe('copy_key_lost');
    for (const [entry, key] of held) keychain.entries.set(entry, key);
    expect(await openCopy(terminal, '')).toBe(0);
  });

  test('and no keychain chooses a passphrase before anything is kept, or is logged out', async () => {
    await using market = await startMarket({ now: Date.now(), practice: false });
    const terminal = await openHeadless(market.url, { keychain: noKeychain });
    async function signUp(email) {
      const form = {
        ...person,
        email,
        quick_sign_up: true,
        lang: 'en',
        accept_terms: true,
        accept_privacy: true,
      };
      const outcome = outcomeOf(terminal.api('account.register', form));
      await expect.poll(() => terminal.state.now.lock, { timeout: 30_000 }).toBe('choosing');
      expect(filesUnder(terminal.home).map((file) => path.basename(file))).not.toContain('key.json');
      return { outcome };
    }

    const cancelled = await signUp('yann@example.test');
    await valueOf(terminal.run('lock.giveUp', {}));
    expect(await cancelled.outcome).toBe('signed_out');
    expect(await market.context.db.selectFrom('sessions').select('id').execute()).toEqual([]);

    const { outcome } = await signUp(person.email);
    expect(await outcomeOf(terminal.run('lock.open', { secret: 'short' }))).not.toBe('ok');
    await valueOf(terminal.run('lock.open', { secret: PASSPHRASE }));
    expect(await outcome).toBe('ok');
    expect(terminal.state.now).toMatchObject({ lock: null, secret: 'passphrase' });
    expect(keyFileOf(terminal)).not.toHaveProperty('bare');
    await terminal.close();
  });

  test('and no keychain has their practice key beside the books, until a passphrase holds it', async () => {
    const first = await social(noKeychain);
    const terminal = await first.terminal.restart();
    await signIn(terminal);
    expect([await copiesOf(terminal), terminal.notices()]).toEqual([[], []]);
    expect(keyFileOf(terminal)).toHaveProperty('bare');
    await valueOf(terminal.run('lock.setPassphrase', { passphrase: PASSPHRASE }));
    expect(keyFileOf(terminal)).not.toHaveProperty('bare');
    expect(await outcomeOf(terminal.run('lock.setPassphrase', { passphrase: NEW }))).toBe(
      'books_wrong_passphrase',
    );

    await first.proxy.stop();
    expect(await openCopy(await terminal.restart(), PASSPHRASE.normalize('NFD'))).toBe(0);
  });

  test.each([
    ['gives it', (terminal) => terminal.run('lock.open', { secret: PASSPHRASE }), []],
    ['has forgotten it', (terminal) => terminal.run('lock.giveUp', {}), [{ kind: 'set-aside' }]],
  ])(
    'is asked for their passphrase after a logout, and goes on when the member %s',
    async (_case, answer, copies) => {
      const { terminal } = await social(losableKeychain());
      await valueOf(terminal.run('lock.setPassphrase', { passphrase: PASSPHRASE }));
      await valueOf(terminal.run('session.signOut', {}));
      const signingIn = signIn(terminal);
      await expect.poll(() => terminal.state.now.lock, { timeout: 30_000 }).toBe('signingIn');
      expect(await outcomeOf(terminal.run('lock.open', { secret: NEW }))).toBe('books_wrong_passphrase');
      await valueOf(answer(terminal));
      await signingIn;
      expect(terminal.state.now).toMatchObject({ lock: null, member: { email: person.email } });
      expect(await copiesOf(terminal)).toMatchObject(copies);
    },
  );
});
