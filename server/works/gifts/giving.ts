import { available, held } from '#server/ledger/accounts.ts';
import { balanceOf, moveParts, post } from '#server/ledger/ledger.ts';
import { lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { announce } from '#server/market/gifts/news.ts';
import type { GiftRecord } from '#server/market/gifts/tables.ts';
import { requireTradingIn } from '#server/market/trading/halted.ts';
import { sendCode, smsOrApp, spendCode, type Challenge } from '#server/members/accounts/codes.ts';
import { lockMember, type Member } from '#server/members/accounts/members.ts';
import { fullName } from '#server/members/identity/names.ts';
import type { Transaction } from '#server/platform/context.ts';
import { newReference } from '#server/platform/random.ts';
import { throttle } from '#server/platform/throttle.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { GiftOrder } from '#shared/contract/gifts.ts';
import { amountIn } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { GIFT_DAYS, GIFT_PREFIX } from '#shared/gifts.ts';
import { MAX_CENTS } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import { invalidField } from '#shared/rules/messages.ts';
import { DAY_MS } from '#shared/time.ts';
import { checkGiver } from './rules.ts';

/** Each one mails an address of the member's choosing. */
const GIFTS_PER_MEMBER = { times: 50, perMs: DAY_MS };

/** Leaves room to convert it into the recipient's currency. */
const MAX_DECLARED_CENTS = MAX_CENTS / 100;

const codeText = {
  en: '{marketplace}: {code} confirms your gift of {parts} x {symbol} to {to}. It is valid for 5 minutes. Never share it.',
  fr: '{marketplace} : {code} confirme votre don de {parts} x {symbol} à {to}. Valable 5 minutes. Ne le partagez pas.',
};

interface Checked {
  readonly order: GiftOrder;
  readonly giver: Member;
  readonly painting: PaintingRecord;
  readonly declared: number | null;
}

/** Locks the painting and the giver. No refusal depends on who has the address. */
export async function checkGift(tx: Transaction, giverId: string, order: GiftOrder): Promise<Checked> {
  const painting = await lockPainting(tx, order.painting_id);
  const giver = await lockMember(tx, giverId);
  await requireTradingIn(tx, painting.id);
  if (order.to === giver.email) throw new Refusal('gift_to_self');
  const declared = order.declared_value ? amountIn(painting.currency, order.declared_value).cents : null;
  if ((declared ?? 0) > MAX_DECLARED_CENTS) throw new Refusal(invalidField('declared_value', 'outOfRange'));
  const { available: free } = await balanceOf(tx, giver.id, painting.id);
  if (order.total_part > free) throw new Refusal('gift_parts_not_free', { available: free });
  await checkGiver(tx, giver, painting, order.total_part);
  return { order, giver, painting, declared };
}

function challengeFor({ order, painting, declared }: Checked): Challenge {
  return { purpose: 'gift', binding: `${painting.id} ${order.total_part} ${order.to} ${declared}` };
}

export async function sendGiftCode(tx: Transaction, giverId: string, order: GiftOrder): Promise<CodeSent> {
  const checked = await checkGift(tx, giverId, order);
  const { message, ...delivery } = await smsOrApp(tx, checked.giver, codeText);
  const params = { parts: order.total_part, symbol: symbolOf(checked.painting.number), to: order.to };
  return sendCode(tx, checked.giver, {
    ...challengeFor(checked),
    ...delivery,
    message: message && { ...message, params },
    ifJustSent: 'keep',
  });
}

/** Sets the parts aside, and writes to the address. */
export async function offerGift(
  tx: Transaction,
  { order, giver, painting, declared }: Checked,
): Promise<GiftRecord> {
  const reference = newReference(tx.random, GIFT_PREFIX);
  const now = tx.clock.now();
  await post(tx, {
    reference,
    step: 'hold',
    kind: 'gift-offer',
    transfers: [moveParts(painting.id, order.total_part, available(giver.id), held(giver.id))],
  });
  const gift = await tx.db
    .insertInto('gifts')
    .values({
      reference,
      painting_id: painting.id,
      parts: order.total_part,
      giver_id: giver.id,
      giver_name: fullName(giver),
      to_email: order.to,
      message: order.message,
      declared_value: declared,
      mark_value: order.total_part * painting.mark,
      state: 'PENDING',
      offered_at: now,
      expires_at: now + GIFT_DAYS * DAY_MS,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, gift, giver, painting);
  return gift;
}

export async function give(
  tx: Transaction,
  giverId: string,
  order: GiftOrder,
  code: string,
): Promise<GiftRecord> {
  const checked = await checkGift(tx, giverId, order);
  await spendCode(tx, checked.giver, challengeFor(checked), code);
  await throttle(tx, `gifts ${giverId}`, GIFTS_PER_MEMBER);
  return offerGift(tx, checked);
}
