import { addMember, type Member } from '#server/members/accounts/members.ts';
import { requestDisable } from '#server/members/profile/disable-requests.ts';
import type { Transaction } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { currencyOfCountry } from '#shared/rules/person.ts';
import { grantPracticeFunds } from './funds.ts';
import { addSampleBankRecord } from './withdrawals.ts';

const SIMULATED_FUNDS_CENTS = 10_000_000_00;

const countries = 'FR FR FR US US US GB GB DE DE CH IT ES BE NL SE JP SG CA AU BR AE MA KR'.split(' ');

async function addVerified(
  tx: Transaction,
  details: Pick<Member, 'email' | 'first_name' | 'last_name'> & Partial<Member> & { country: string },
): Promise<Member> {
  const now = tx.clock.now();
  return addMember(tx, {
    currency: currencyOfCountry(details.country),
    language: 'en',
    birth_date: '1980-01-01',
    consented_at: now,
    email_verified_at: now,
    ...details,
  });
}

/** No password opens these accounts, and their addresses are in a domain that cannot exist. */
export async function addSimulatedCollectors(tx: Transaction): Promise<Member[]> {
  const collectors: Member[] = [];
  for (const [index, country] of countries.entries()) {
    const email = `simulated-${index + 1}@practice.invalid`;
    const collector = await addVerified(tx, {
      email,
      activity_mail: 0,
      first_name: 'Simulated',
      last_name: 'Collector',
      country,
    });
    await grantPracticeFunds(tx, collector, SIMULATED_FUNDS_CENTS);
    collectors.push(collector);
  }
  return collectors;
}

export async function addSampleCollector(tx: Transaction): Promise<Member> {
  const collector = await addVerified(tx, {
    email: 'sample@practice.invalid',
    first_name: 'Sample',
    last_name: 'Collector',
    country: 'FR',
    // France keeps the 06 39 98 numbers for fiction.
    phone_code: '+33',
    phone_number: '639980142',
    phone_slug: 'fr',
    phone_verified_at: tx.clock.now(),
  });
  await grantPracticeFunds(tx, collector);
  await addSampleBankRecord(tx, collector.id);
  await writeSettings(tx, { sample_collector: collector.id });
  return collector;
}

/** Gives the back office a request to answer, and then an empty account to erase. */
export async function addLeavingCollector(tx: Transaction): Promise<void> {
  const { id } = await addVerified(tx, {
    email: 'leaving@practice.invalid',
    first_name: 'Leaving',
    last_name: 'Collector',
    country: 'BE',
  });
  await requestDisable(tx, id, 'I opened this account by mistake.');
}
