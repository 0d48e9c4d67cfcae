import type { Transaction } from '#server/platform/context.ts';
import { HOUR_MS } from '#shared/time.ts';

const samples = [
  {
    first_name: 'Maud',
    language: 'en',
    object: 'Seeing a painting in person',
    message:
      'Hello,\nI own a few parts, and would love to see the work itself. Can co-owners visit the gallery?',
    hoursAgo: 26,
  },
  {
    first_name: 'Firmin',
    language: 'fr',
    object: 'Référence de virement oubliée',
    message:
      'Bonjour,\nJ’ai fait un virement hier sans indiquer ma référence. Pouvez-vous le retrouver\u00a0? Merci.',
    hoursAgo: 3,
  },
] as const;

/** What the back office finds from the contact form. The numbers are among those set aside for fiction. */
export async function addSampleMessages({ db, clock }: Transaction): Promise<void> {
  const rows = samples.map(({ hoursAgo, ...sample }, at) => ({
    ...sample,
    last_name: 'Sample',
    email: `${sample.first_name.toLowerCase()}@visitor.example`,
    phone: `+3363998990${at}`,
    created_at: clock.now() - hoursAgo * HOUR_MS,
  }));
  await db.insertInto('contact_messages').values(rows).execute();
}
