import { createHash } from 'node:crypto';
import type { Context } from '#server/platform/context.ts';

/** No 0, 1, I, L or O. There are 31, a prime, so the check catches any one wrong character and any swap of two. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const BODY_LENGTH = 9;
const ASSIGNED_AT_ONCE = 1000;

function withCheck(body: string): string {
  const weighted = body.split('').reduce((sum, each, index) => sum + (index + 1) * ALPHABET.indexOf(each), 0);
  return `CIM-${body.slice(0, 5)}-${body.slice(5)}${ALPHABET.charAt(weighted % ALPHABET.length)}`;
}

/**
 * It follows from the member's id alone, so a marketplace restored from before it was stored finds the same one.
 * `attempt` rises only if another member has it.
 */
export function deriveTransferReference(memberId: string, attempt = 0): string {
  const digest = createHash('sha256').update(`transfer reference ${memberId} ${attempt}`).digest();
  const body = Array.from(digest.subarray(0, BODY_LENGTH), (byte) => ALPHABET.charAt(byte % ALPHABET.length));
  return withCheck(body.join(''));
}

async function store({ db }: Pick<Context, 'db'>, memberIds: readonly string[], attempt = 0): Promise<void> {
  await db
    .insertInto('transfer_references')
    .values(memberIds.map((id) => ({ member_id: id, reference: deriveTransferReference(id, attempt) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Stored when first asked for. The stored one always holds: those of release 0.1.0 were drawn at random. */
export async function transferReferenceOf(context: Context, memberId: string): Promise<string> {
  const stored = context.db
    .selectFrom('transfer_references')
    .select('reference')
    .where('member_id', '=', memberId);
  for (let attempt = 0; ; attempt += 1) {
    const known = await stored.executeTakeFirst();
    if (known) return known.reference;
    await store(context, [memberId], attempt);
  }
}

/** Stores the reference of every member who has not asked for theirs. */
export async function assignTransferReferences(context: Pick<Context, 'db'>): Promise<void> {
  const members = await context.db
    .selectFrom('members')
    .leftJoin('transfer_references', 'member_id', 'id')
    .select('id')
    .where('reference', 'is', null)
    .where('erased_at', 'is', null)
    .execute();
  const ids = members.map(({ id }) => id);
  for (let from = 0; from < ids.length; from += ASSIGNED_AT_ONCE)
    await store(context, ids.slice(from, from + ASSIGNED_AT_ONCE));
}

/** Reads one as a bank statement shows it, in any case and spacing. Undefined if it fails its check. */
export function readTransferReference(typed: string): string | undefined {
  const plain = typed.toUpperCase().replaceAll(/[\s\p{P}]/gu, '');
  const body = new RegExp(`^CIM([${ALPHABET}]{${BODY_LENGTH}}).$`).exec(plain)?.[1];
  const reference = body === undefined ? undefined : withCheck(body);
  return reference?.at(-1) === plain.at(-1) ? reference : undefined;
}
