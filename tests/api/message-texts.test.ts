import { expect } from 'vitest';
import { toGsm } from '#server/platform/messaging/gsm.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { registerMember } from '#tests/support/api.ts';
import { test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';
import { addWithdrawer } from '#tests/support/withdrawals.ts';

const NAME = 'Cœur d’Art × Łódź';

/** The table of 3GPP TS 23.038 in its order, less the escape. A character of the extension counts twice. */
const BASIC = `@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&'()*+,-./0123456789:;<=>?¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà`;
const EXTENSION = '^{}\\[~]|€';

const septets = (text) =>
  text
    .split('')
    .reduce((sum, each) => sum + (BASIC.includes(each) ? 1 : EXTENSION.includes(each) ? 2 : Infinity), 0);

test.for(['en', 'fr'])(
  'in %s, each message names the marketplace, and each SMS is one GSM segment',
  async (language, { market }) => {
    await writeSettings(market.context, { name: NAME });
    const { id, members } = await onResale(market, ['EURO'], 2000);
    await members[0].sell(id, 1500, 10);
    const primary = await market.addPainting({ total_parts: 9000 });
    await registerMember(market.url, { lang: language });
    const member = await addWithdrawer(market, { language, cents: 200_000_00 });
    await member.buy(primary.id, 1234);
    await member.bid(id, 1200, 9.5);
    await member.withdraw(12_345.67);
    await market.call('password.forgot', { email: member.email });

    const sent = await market.context.db.selectFrom('outbox').selectAll().orderBy('id').execute();
    const [sms, mails] = ['sms', 'email'].map((channel) => sent.filter((each) => each.channel === channel));
    expect(sms).toHaveLength(5);
    for (const { body } of sms) {
      expect(body).toMatch(/^Coeur d'Art x Lodz ?: \d{6} /);
      expect(septets(body), body).toBeLessThanOrEqual(160);
    }
    expect(sms.at(-1).body).toContain(language === 'fr' ? '12 345,67 €' : '€12,345.67');
    expect(mails).toHaveLength(3);
    for (const { subject, body } of mails) {
      expect(body).toContain(NAME);
      expect(subject + body).not.toMatch(/Cimaise|[{}]/);
    }
  },
);

test('respelling keeps the GSM alphabet and other scripts, and drops symbols', () => {
  expect(toGsm(BASIC + EXTENSION)).toBe(BASIC + EXTENSION);
  expect(toGsm('«\u00a0Être reçu…\u202f» e\u0301té🎨')).toBe('" Etre recu... " été');
  expect(toGsm('Галерея')).toBe('Галерея');
});
