import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { onResale } from '#tests/support/resale.ts';
import { openHeadless, valueOf } from '../support/headless.ts';
import { signedIn } from '../support/scene.ts';

test('the last state that the window is told is the latest, so it is never offline with live prices', async () => {
  const { terminal, proxy } = await signedIn();
  await expect.poll(() => terminal.state.now.live).toBe('fresh');
  const told = [];
  terminal.state.on('state', (state) => told.push(state));
  terminal.state.update({ connection: { status: 'offline' } });
  expect(told.at(-1)).toMatchObject({ connection: { status: 'offline' }, live: 'stale' });
  await proxy.stop();
});

test('a form submitted twice at once is sent once, and can be sent again afterwards', async () => {
  const { terminal, proxy } = await signedIn();
  const save = () => valueOf(terminal.api('profile.setPaypal', { email: 'pay@example.test' }));
  await Promise.all([save(), save()]);
  expect(proxy.requestsTo('/user/paypal')).toHaveLength(1);
  await save();
  expect(proxy.requestsTo('/user/paypal')).toHaveLength(2);
});

test('with amounts hidden, a refusal does not give the holding away', async () => {
  const { market, proxy } = await signedIn();
  const { id, members } = await onResale(market, ['EURO'], 37);
  const terminal = await openHeadless(proxy.url);
  await valueOf(terminal.api('session.signIn', { email: members[0].email, password: members[0].password }));
  const sell = () => valueOf(terminal.api('order.sell', { painting_id: id, total_part: 38 }, randomUUID()));
  await expect(sell()).rejects.toThrow('is 37.');
  await terminal.run('preferences.update', { privacy: true });
  await expect(sell()).rejects.toThrow('is •••••.');
});

test('a language chosen while the account cannot be told reaches it later, after a new login if need be', async () => {
  const { terminal, proxy, member, credentials } = await signedIn();
  proxy.fail('/user/language', 'dropRequest');
  await terminal.run('preferences.update', { language: 'fr' });
  await expect.poll(() => proxy.requestsTo('/user/language')).not.toEqual([]);
  const next = await terminal.restart();
  await valueOf(next.api('session.signIn', credentials));
  expect([next.state.now.preferences.language, (await member.call('account.profile')).lang]).toEqual([
    'fr',
    'en',
  ]);
  proxy.heal();
  await next.run('terminal.reconnect', {});
  await valueOf(next.run('books.sync', {}));
  expect((await member.call('account.profile')).lang).toBe('fr');
});

test('after a change of address, the form offers the new one, and a login clears what a visitor was told', async () => {
  const { terminal, market, member } = await signedIn();
  const email = 'new@example.test';
  await terminal.run('preferences.update', { rememberedEmail: member.email.toUpperCase() });
  await valueOf(terminal.api('profile.changeEmail', { email, password: member.password }));
  const [mail] = await market.call('practice.inbox', { to: email });
  await valueOf(terminal.run('profile.confirmEmail', { email, code: /\b\d{6}\b/.exec(mail.text)[0] }));
  const next = await terminal.restart();
  expect(next.state.now.preferences.rememberedEmail).toBe(email);
  await expect.poll(next.notices).toEqual([expect.stringContaining('session has ended')]);
  await valueOf(next.api('session.signIn', { email, password: member.password }));
  expect(next.notices()).toEqual([]);
});
