import { buildApp } from '#server/app.ts';
import { jobs } from '#server/jobs.ts';
import { platform } from '#server/ledger/accounts.ts';
import { addArtist, addPainting } from '#server/market/catalogue/paintings.ts';
import { storeRates } from '#server/market/rates/rates.ts';
import { addMember } from '#server/members/accounts/members.ts';
import { hashPassword } from '#server/members/accounts/passwords.ts';
import { completeSignIn } from '#server/members/security/sign-ins.ts';
import { deposit } from '#server/money/deposits/deposit.ts';
import { audit } from '#server/office/audit.ts';
import { manualClock } from '#server/platform/clock.ts';
import { readEnvironment } from '#server/platform/config.ts';
import { transact } from '#server/platform/context.ts';
import { openMarketplace } from '#server/platform/marketplace.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { money } from '#shared/money/money.ts';
import { rate } from '#shared/money/rate.ts';
import { flagKinds } from '#shared/office/flags.ts';
import { utcDay } from '#shared/time.ts';
import { apiClient, memberClient, PASSWORD, registrationForm } from './api.ts';
import { databaseFromTemplate } from './database.ts';

let passwordHash;

const FROM_LOOPBACK = { method: 'registration', address: '127.0.0.1' } as const;

/**
 * A real server on loopback with an empty database. Its clock moves only when told, and its timed jobs run only
 * through `runJobs`. `await using` closes it. Its members move large sums and share a bank account, so it has no
 * identity threshold and raises no flag, unless `checksMembers` keeps the product's defaults.
 */
export async function startMarket({
  practice = true,
  env = {},
  config = {},
  checksMembers = false,
  now = Date.parse('2026-03-10T09:00:00Z'),
} = {}) {
  const database = await databaseFromTemplate();
  const clock = manualClock(now);
  const open = () =>
    openMarketplace({
      database: database.location,
      config: { practice, env: readEnvironment({ ECB_RATES_URL: 'off', ...env }), ...config },
      clock,
    });
  const context = { ...(await open()) };
  if (!checksMembers)
    await writeSettings(context, { identity_threshold_cents: 0, flags_off: [...flagKinds] });
  let app = await buildApp(context);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });

  async function close() {
    await app.close();
    await context.db.destroy();
    await database.remove();
  }

  return {
    ...apiClient(url),
    url,
    clock,
    context,
    database,
    close,
    [Symbol.asyncDispose]: close,
    audit: () => audit(context),

    /** Stops listening, as when the network is lost; `resume` listens again on the same port. */
    pause: () => app.close(),
    async resume() {
      app = await buildApp(context);
      await app.listen({ host: '127.0.0.1', port: Number(new URL(url).port) });
    },

    /** Keeps nothing but what the database holds. */
    async restart() {
      await app.close();
      await context.db.destroy();
      Object.assign(context, await open());
      await this.resume();
    },

    async runJobs() {
      for (const job of jobs) await job.run(context);
    },

    setRate: (usdPerEuro) =>
      transact(context, (tx) =>
        storeRates(tx, [
          { day: utcDay(clock.now()), usd_per_euro: rate(Math.round(usdPerEuro * 1e6)), made_up: 0 },
        ]),
      ),

    /** On primary sale: 900 parts at 25.00 euros, unless `details` says otherwise. */
    addPainting: ({ artist = 'Test Artist', ...details } = {}) =>
      transact(context, async (tx) =>
        addPainting(tx, {
          artist_id: await addArtist(tx, { name: artist, biography_en: '', biography_fr: '' }),
          title_en: 'Blue Harbour',
          title_fr: 'Port bleu',
          description_en: '',
          description_fr: '',
          medium_en: 'Oil on canvas',
          medium_fr: 'Huile sur toile',
          year: 1990,
          width_um: 100_000,
          height_um: 100_000,
          total_parts: 900,
          currency: 'EURO',
          issue_price: 25_00,
          market: 2,
          ...details,
        }),
      ),

    /** A verified, signed-in member with `cents` in the wallet, made without the cost of registering. */
    async addMember({ cents = 1000_00, currency = 'EURO' as 'EURO' | 'USD', ...details } = {}) {
      const form = registrationForm();
      const password_hash = await (passwordHash ??= hashPassword(PASSWORD));
      return transact(context, async (tx) => {
        const member = await addMember(tx, {
          email: form.email,
          password_hash,
          first_name: form.first_name,
          last_name: form.last_name,
          country: form.country,
          birth_date: form.birth_date,
          phone_code: form.country_code,
          phone_number: form.number,
          phone_slug: form.slug,
          currency,
          language: 'en',
          consented_at: clock.now(),
          email_verified_at: clock.now(),
          phone_verified_at: clock.now(),
          ...details,
        });
        if (cents > 0) await deposit(tx, member.id, money(cents, currency), platform.bank);
        const contact = { email: member.email, phone: `${member.phone_code}${member.phone_number}` };
        return memberClient(url, await completeSignIn(tx, member, FROM_LOOPBACK), contact);
      });
    },

    /** The same member with a new access token, for after the clock has moved. */
    async signInAgain(member) {
      const row = await context.db
        .selectFrom('members')
        .selectAll()
        .where('id', '=', member.id)
        .executeTakeFirstOrThrow();
      return memberClient(
        url,
        await transact(context, (tx) => completeSignIn(tx, row, FROM_LOOPBACK)),
        member,
      );
    },
  };
}
