import { sql, type RawBuilder } from 'kysely';
import type { Transaction } from '#server/platform/context.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import type { ProposalWording } from '#shared/office/commands/approvals.ts';
import { inEachLanguage } from '#shared/text.ts';
import { ERASED, type Person } from './person.ts';
import { redactionOf, type Redaction } from './redaction.ts';

type Eraser = (tx: Transaction, person: Person) => Promise<unknown>;

const deleteOwn =
  (table: keyof Tables, column = 'member_id'): Eraser =>
  ({ db }, { id }) =>
    sql`delete from ${sql.table(table)} where ${sql.ref(column)} = ${id}`.execute(db);

/** For what somebody wrote, which may say anything of the member. */
const blankOwn =
  <Table extends keyof Tables>(table: Table, column: keyof Tables[Table] & string): Eraser =>
  ({ db }, { id }) =>
    sql`update ${sql.table(table)} set ${sql.ref(column)} = ${ERASED}
        where member_id = ${id} and ${sql.ref(column)} is not null`.execute(db);

const offersBy = (id: string): RawBuilder<string> =>
  sql`(select reference from offers where buyer_id = ${id})`;

/** A SEPA transfer has its payee's name and IBAN after its reference, and so has a line of a CSV file. */
function withoutPayee(file: string, reference: string, iban: string): string {
  return file
    .replace(
      new RegExp(`(${reference}</EndToEndId>.*?<Nm>)[^<]*(.*?<IBAN>)[^<]*`, 's'),
      `$1${ERASED}$2${ERASED}`,
    )
    .replace(new RegExp(`(,${reference},).*?,${iban},`), `$1${ERASED},${ERASED},`);
}

const erasePayoutFiles: Eraser = async ({ db }, { id }) => {
  const transfers = await db
    .selectFrom('withdrawals')
    .innerJoin('payout_items', 'withdrawal', 'reference')
    .select(['batch', 'reference', 'iban'])
    .where('member_id', '=', id)
    .unionAll(
      db
        .selectFrom('payouts')
        .select(['batch', 'reference', 'iban'])
        .where('offer', 'in', offersBy(id))
        .where('batch', 'is not', null)
        .$narrowType<{ batch: string }>(),
    )
    .execute();
  for (const { batch, reference, iban } of transfers) {
    const { content } = await db
      .selectFrom('payout_batches')
      .select('content')
      .where('reference', '=', batch)
      .forUpdate()
      .executeTakeFirstOrThrow();
    await db
      .updateTable('payout_batches')
      .set({ content: withoutPayee(content, reference, iban) })
      .where('reference', '=', batch)
      .execute();
  }
};

/** An heir is typed as an address followed by a share. */
const namesHeir = (command: string, typed: string, redact: Redaction): boolean =>
  command === 'estates share' && redact.lines(typed.replaceAll('=', ' ')).includes(ERASED);

/** Of a command about the member, it keeps the options' names, the figures and the references. */
const eraseLog: Eraser = async ({ db }, person) => {
  const redact = redactionOf(person);
  const flags = await db.selectFrom('flags').select('id').where('member_id', '=', person.id).execute();
  for (const change of await db
    .selectFrom('operator_changes')
    .select(['id', 'command', 'arguments'])
    .execute()) {
    const given = JSON.parse(change.arguments) as string[];
    const clearsOwnFlag = change.command === 'flags clear' && flags.some(({ id }) => id === Number(given[0]));
    if (
      !clearsOwnFlag &&
      !given.some((typed) => redact.isMark(typed) || namesHeir(change.command, typed, redact))
    )
      continue;
    await db
      .updateTable('operator_changes')
      .set({ arguments: JSON.stringify(given.map(redact.argument)) })
      .where('id', '=', change.id)
      .execute();
  }
};

const eraseProposals: Eraser = async ({ db }, person) => {
  const redact = redactionOf(person);
  for (const { id, command, wording, state, reason } of await db
    .selectFrom('proposals')
    .selectAll()
    .execute()) {
    const before = JSON.parse(wording) as ProposalWording;
    const update = db.updateTable('proposals').where('id', '=', id);
    if (before.given.some(({ value }) => redact.isMark(value.en) || namesHeir(command, value.en, redact))) {
      const given = before.given.map(({ label, value }) => ({
        label,
        value: inEachLanguage((language) => redact.argument(value[language])),
      }));
      await update
        .set({
          wording: JSON.stringify({ ...before, given, says: inEachLanguage(() => ERASED) }),
          input: null,
          reason: reason && ERASED,
          state: state === 'waiting' ? 'expired' : state,
        })
        .execute();
    } else {
      const after = JSON.stringify({
        ...before,
        says: inEachLanguage((language) => redact.lines(before.says[language])),
      });
      if (after !== wording) await update.set({ wording: after }).execute();
    }
  }
};

/** Those kept for a back office that sends a request again. */
const eraseAnswers: Eraser = async ({ db }, person) => {
  const redact = redactionOf(person);
  for (const { staff_id, key, answer: before } of await db
    .selectFrom('staff_requests')
    .selectAll()
    .execute()) {
    const answer = before && redact.result(before);
    if (answer !== before)
      await db
        .updateTable('staff_requests')
        .set({ answer })
        .where((row) => row.and({ staff_id, key }))
        .execute();
  }
};

/** Those matched to the member's deposits, withdrawals and offers, and any other from or to their bank account. */
const eraseBankLines: Eraser = ({ db }, { id }) =>
  sql`update bank_lines set label = ${ERASED}, party_name = null, party_iban = null, words = '', mark = 'erased'
      where party_iban in (select iban from bank_records where member_id = ${id})
      or id in (select line_id from bank_matches where reference in (
        select reference from bank_credits where member_id = ${id}
        union all select reference from withdrawals where member_id = ${id}
        union all select reference from offers where buyer_id = ${id}
        union all select reference from payouts where offer in ${offersBy(id)}))`.execute(db);

/** The other side keeps the gift's figures. Its mails name both sides, and quote the message. */
const eraseGifts: Eraser = async ({ db }, { id, emails, anonymous }) => {
  const given = sql<boolean>`giver_id = ${id}`;
  const received = sql<boolean>`(recipient_id = ${id} or (recipient_id is null and to_email in (${sql.join(emails)})))`;
  await sql`delete from outbox where exists (
    select 1 from gifts where (${given} or ${received}) and outbox.body like '%' || gifts.reference || '%')`.execute(
    db,
  );
  // A giver's code names the address, even if no gift followed.
  for (const email of emails)
    await db
      .deleteFrom('outbox')
      .where('channel', '=', 'sms')
      .where('body', 'like', `% ${email}. %`)
      .execute();
  await db.updateTable('gifts').set({ giver_name: ERASED, message: '' }).where(given).execute();
  await db
    .updateTable('gifts')
    .set({
      to_email: anonymous,
      recipient_name: sql`case when recipient_name is not null then ${ERASED} end`,
      message: '',
      certificate: null,
    })
    .where(received)
    .execute();
};

/** Files are shared by content. */
const erasePicture: Eraser = ({ db }, { picture }) =>
  db
    .deleteFrom('files')
    .where('path', '=', picture ?? '')
    .where((row) =>
      row.not(
        row.exists(
          db
            .selectFrom('members')
            .select('id')
            .where('picture', '=', picture ?? ''),
        ),
      ),
    )
    .where(
      'path',
      'not in',
      sql<string>`(
      select picture from artists where picture is not null
      union select thumbnail from paintings where thumbnail is not null
    )`,
    )
    .execute();

/** How each table forgets a member, in order. A table that can hold personal data needs a line here. */
export const erasers = {
  // Before the flags, whose numbers it looks for.
  operator_changes: eraseLog,
  sessions: deleteOwn('sessions'),
  sign_ins: deleteOwn('sign_ins'),
  codes: deleteOwn('codes'),
  reset_links: deleteOwn('reset_links'),
  social_identities: deleteOwn('social_identities'),
  recovery_codes: deleteOwn('recovery_codes', 'owner'),
  authenticators: deleteOwn('authenticators', 'owner'),
  former_emails: deleteOwn('former_emails'),
  // Before the bank record, whose IBAN it looks for.
  bank_lines: eraseBankLines,
  bank_records: deleteOwn('bank_records'),
  // A transfer that still quotes it then waits for a person.
  transfer_references: deleteOwn('transfer_references'),
  withdrawal_requests: deleteOwn('withdrawal_requests'),
  disable_requests: deleteOwn('disable_requests'),
  member_notes: deleteOwn('member_notes'),
  beneficiaries: deleteOwn('beneficiaries'),
  estates: blankOwn('estates', 'earlier_frozen_reason'),
  inherited_parts: ({ db }, { id }) =>
    db
      .updateTable('inherited_parts')
      .set({ holder: ERASED, certificate: null })
      .where('member_id', '=', id)
      .execute(),
  flags: deleteOwn('flags'),
  // Stripe's id stays, so that the operator can still have the document redacted there.
  identity_checks: blankOwn('identity_checks', 'note'),
  alerts: deleteOwn('alerts'),
  notice_recipients: deleteOwn('notice_recipients'),
  operations: deleteOwn('operations'),
  files: erasePicture,
  gifts: eraseGifts,
  outbox: ({ db }, { emails, phone }) =>
    db
      .deleteFrom('outbox')
      .where('recipient', 'in', [...emails, phone ?? ''])
      .execute(),
  contact_messages: ({ db }, { emails }) =>
    db.deleteFrom('contact_messages').where('email', 'in', emails).execute(),
  certificates: ({ db }, { id }) =>
    db
      .deleteFrom('certificates')
      .where(
        'purchase',
        'in',
        db
          .selectFrom('activity')
          .select('reference')
          .where('member_id', '=', id)
          .where('kind', '=', 'PURCHASE'),
      )
      .execute(),
  offers: ({ db }, { id }) =>
    db.updateTable('offers').set({ buyer: ERASED }).where('buyer_id', '=', id).execute(),
  // The hash of the two stays, so every past list can still be rebuilt and proved.
  register_holders: ({ db }, { id }) =>
    db.updateTable('register_holders').set({ email: ERASED, salt: '' }).where('member_id', '=', id).execute(),
  purchases: blankOwn('purchases', 'holder'),
  activity: blankOwn('activity', 'note'),
  corrections: blankOwn('corrections', 'reason'),
  bank_returns: ({ db }, { id }) =>
    db
      .updateTable('bank_returns')
      .set({ reason: ERASED })
      .where('withdrawal', 'in', db.selectFrom('withdrawals').select('reference').where('member_id', '=', id))
      .execute(),
  // Before the payouts and withdrawals, whose IBANs it looks for.
  payout_batches: erasePayoutFiles,
  payouts: ({ db }, { id }) =>
    db
      .updateTable('payouts')
      .set({ account_owner: ERASED, iban: ERASED })
      .where('offer', 'in', offersBy(id))
      .execute(),
  withdrawals: ({ db }, { id }) =>
    db
      .updateTable('withdrawals')
      .set({
        account_owner: ERASED,
        iban: ERASED,
        reason: sql`case when reason is not null then ${ERASED} end`,
      })
      .where('member_id', '=', id)
      .execute(),
  proposals: eraseProposals,
  staff_requests: eraseAnswers,
} satisfies Partial<Record<keyof Tables, Eraser>>;
