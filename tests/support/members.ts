import { clearFromMarket, disableAccount } from '#server/market/trading/restrictions.ts';
import { transact } from '#server/platform/context.ts';

/** What `member disable` does, on the market's own clock. */
export async function disableMember(context, memberId) {
  await transact(context, (tx) => disableAccount(tx, memberId));
  await clearFromMarket(context, memberId);
}
