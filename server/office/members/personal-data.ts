import type { Member } from '#server/members/accounts/members.ts';
import type { Handlers } from '#server/members/handler.ts';
import { readSnapshot, type Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { throttle } from '#server/platform/throttle.ts';
import { concerns } from '#server/works/gifts/listing.ts';
import type { PersonalData, personalDataRoutes } from '#shared/contract/personal-data.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import { HOUR_MS } from '#shared/time.ts';

const DOWNLOADS = { times: 10, perMs: HOUR_MS };

const about = {
  en: 'What the marketplace keeps about you, without passwords, keys or its staff’s notes. Amounts are in cents, rates in millionths of a dollar per euro, and times in UTC. 1 is yes and 0 is no. The picture is in Base64.',
  fr: 'Ce que la place de marché conserve à votre sujet, hors mots de passe, clés et notes internes. Les montants sont en centimes, les taux en millionièmes de dollar par euro, les heures en UTC. 1 vaut oui et 0 non. La photo est en Base64.',
};

type Row = Record<string, string | number | null>;

/** Columns are named wherever a table holds a secret, or could come to. */
function queriesFor(
  { db }: Context,
  { id, email }: Member,
): Record<string, { execute(): Promise<readonly object[]> }> {
  const bought = db
    .selectFrom('activity')
    .select('reference')
    .where('member_id', '=', id)
    .where('kind', '=', 'PURCHASE');
  return {
    profile: db
      .selectFrom('members')
      .select([
        'id',
        'email',
        'first_name',
        'last_name',
        'verified_name',
        'birth_date',
        'country',
        'phone_code',
        'phone_number',
      ])
      .select([
        'paypal_email',
        'currency',
        'language',
        'activity_mail',
        'owed',
        'frozen_reason',
        'created_at',
      ])
      .select(['consented_at', 'email_verified_at', 'phone_verified_at', 'disabled_at'])
      .where('id', '=', id),
    former_emails: db.selectFrom('former_emails').select('email').where('member_id', '=', id),
    beneficiaries: db
      .selectFrom('beneficiaries')
      .select(['name', 'contact', 'wish', 'saved_at'])
      .where('member_id', '=', id)
      .orderBy('position'),
    death: db
      .selectFrom('estates')
      .select(['died_on', 'recorded_at', 'shared_at'])
      .where('member_id', '=', id),
    inherited_parts: db
      .selectFrom('inherited_parts')
      .select(['reference', 'painting_id', 'parts', 'value', 'holder', 'at'])
      .where('member_id', '=', id)
      .orderBy('at'),
    bank_account: db
      .selectFrom('bank_records')
      .select(['account_owner', 'iban', 'saved_at'])
      .where('member_id', '=', id),
    transfer_reference: db.selectFrom('transfer_references').select('reference').where('member_id', '=', id),
    social_sign_ins: db
      .selectFrom('social_identities')
      .select(['issuer', 'subject', 'created_at'])
      .where('member_id', '=', id),
    devices: db
      .selectFrom('sessions')
      .select(['device_name', 'address', 'created_at', 'last_used_at'])
      .where('member_id', '=', id),
    sign_ins: db
      .selectFrom('sign_ins')
      .select(['method', 'succeeded', 'device_name', 'address', 'created_at'])
      .where('member_id', '=', id)
      .orderBy('id'),
    balances: db
      .selectFrom('balances')
      .leftJoin('paintings', 'id', 'asset')
      .select(['asset', 'title_en', 'title_fr', 'available', 'held'])
      .where('owner', '=', id),
    history: db.selectFrom('activity').selectAll().where('member_id', '=', id).orderBy('seq'),
    orders: db.selectFrom('orders').selectAll().where('member_id', '=', id).orderBy('id'),
    purchases: db.selectFrom('purchases').selectAll().where('member_id', '=', id).orderBy('created_at'),
    payments: db
      .selectFrom('payments')
      .select(['purchase', 'provider', 'provider_id', 'state', 'collected', 'collected_currency'])
      .where('purchase', 'in', bought),
    certificates: db.selectFrom('certificates').selectAll().where('purchase', 'in', bought),
    deposits: db
      .selectFrom('bank_credits')
      .leftJoin('bank_matches', 'bank_matches.reference', 'bank_credits.reference')
      .leftJoin('bank_lines', 'bank_lines.id', 'line_id')
      .select(['bank_credits.reference', 'bank_credits.bank_reference', 'bank_credits.amount'])
      .select(['label', 'party_name', 'party_iban'])
      .where('member_id', '=', id),
    withdrawals: db
      .selectFrom('withdrawals')
      .select([
        'reference',
        'amount',
        'currency',
        'account_owner',
        'iban',
        'state',
        'reason',
        'requested_at',
        'decided_at',
      ])
      .where('member_id', '=', id)
      .orderBy('id'),
    offers_made: db
      .selectFrom('offers')
      .select(['reference', 'painting_id', 'buyer', 'amount', 'currency', 'state', 'opened_at'])
      .where('buyer_id', '=', id),
    votes: db
      .selectFrom('offer_voters')
      .select(['offer', 'parts', 'accept', 'voted_at'])
      .where('member_id', '=', id),
    gifts: db
      .selectFrom('gifts')
      .select(['reference', 'painting_id', 'parts', 'giver_name', 'to_email', 'recipient_name', 'message'])
      .select(['declared_value', 'mark_value', 'state', 'offered_at', 'closed_at'])
      .where(concerns({ id, email }))
      .orderBy('id'),
    register: db.selectFrom('register_holders').select(['email', 'holder']).where('member_id', '=', id),
    identity_checks: db
      .selectFrom('identity_checks')
      .select(['method', 'state', 'failure', 'document', 'started_at', 'changed_at'])
      .where('member_id', '=', id)
      .orderBy('id'),
    alerts: db
      .selectFrom('alerts')
      .select(['painting_id', 'kind', 'follows', 'threshold', 'state', 'created_at', 'fired_at'])
      .where('member_id', '=', id),
    notices_received: db
      .selectFrom('notice_recipients')
      .innerJoin('notices', 'notices.reference', 'notice')
      .select(['reference', 'painting_id', 'subject_en', 'subject_fr', 'published_at'])
      .where('member_id', '=', id),
    disable_requests: db
      .selectFrom('disable_requests')
      .select(['reason', 'requested_at', 'closed_at'])
      .where('member_id', '=', id),
    contact_messages: db
      .selectFrom('contact_messages')
      .select(['first_name', 'last_name', 'email', 'phone', 'object', 'message', 'created_at'])
      .where('email', '=', email),
    mail: db
      .selectFrom('outbox')
      .select(['subject', 'created_at'])
      .where('recipient', '=', email)
      .orderBy('id'),
    picture: db
      .selectFrom('files')
      .innerJoin('members', 'picture', 'path')
      .select(['path', 'content'])
      .where('id', '=', id),
  };
}

function readable(row: object): Row {
  const cells = Object.entries(row).map(([column, value]: [string, Row[string] | Buffer]) => {
    if (Buffer.isBuffer(value)) return [column, value.toString('base64')] as const;
    const isInstant = typeof value === 'number' && /(^|_)at$/.test(column);
    return [column, isInstant ? wireInstant.encode(value) : value] as const;
  });
  return Object.fromEntries(cells);
}

export function personalDataOf(context: Context, member: Member): Promise<PersonalData> {
  return readSnapshot(context, async (snapshot) => {
    const records: PersonalData['records'] = {};
    for (const [subject, query] of Object.entries(queriesFor(snapshot, member)))
      records[subject] = (await query.execute()).map(readable);
    const { name } = await readSettings(snapshot);
    return { about, marketplace: name, saved_at: wireInstant.encode(context.clock.now()), records };
  });
}

export async function countDownload(context: Context, memberId: string): Promise<void> {
  await throttle(context, `personal data ${memberId}`, DOWNLOADS);
}

export const personalDataHandlers: Handlers<typeof personalDataRoutes> = {
  async 'personalData.read'(context, _input, { member }) {
    await countDownload(context, member.id);
    return personalDataOf(context, member);
  },
};
