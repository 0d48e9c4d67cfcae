import { firedAmong, waitingAmong, type Alert, type Rule } from '#shared/alerts/alerts.ts';
import type { MemberNotice } from '#shared/contract/notices.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import type { Session } from '../account/session.ts';
import { takeInNotices } from './notices.ts';
import type { Kept, LocalRule } from './store.ts';

/** The alerts on paintings and the member's notices, as the marketplace lists them. */
export interface Listed {
  readonly waiting: Rule[];
  readonly fired: Alert[];
  readonly notices: readonly MemberNotice[];
}

/** Safe to repeat: the marketplace knows the rule by its id. */
async function handOver(session: Session, { id, painting, condition, afterTrade }: LocalRule): Promise<void> {
  const terms =
    'threshold' in condition ? { ...condition, threshold: wireMoney.encode(condition.threshold) } : condition;
  try {
    await session.call('alerts.import', { ...terms, id, painting_id: painting.id, after_trade: afterTrade });
  } catch (error) {
    // Its painting was lost in a restore, or listed again in another currency: it could never fire.
    if (!isRefusal(error, 'painting_unknown', 'wrong_currency')) throw error;
  }
}

/** Hands over the rules that only this computer has, reads the list, and reports what was read or cleared here. */
export async function exchange(session: Session, kept: Kept): Promise<Listed> {
  for (const rule of kept.rules) await handOver(session, rule);
  const { alerts } = (await session.call('alerts.onPaintings', {})).data;
  const fired = firedAmong(alerts);
  const here = new Map(kept.alerts.map((each) => [each.id, each]));
  const read = fired.filter((each) => !each.read && here.get(each.id)?.read).map(({ id }) => id);
  const cleared = fired.map(({ id }) => id).filter((id) => kept.fired.includes(id) && !here.has(id));
  if (read.length + cleared.length > 0) await session.call('alerts.acknowledge', { read, cleared });
  const { notices } = (await session.call('notices.mine', {})).data;
  return { waiting: waitingAmong(alerts), fired, notices };
}

/** What is kept once the list is taken in, without the alerts that are new to this computer, which are `arrived`. */
export function takeIn(before: Kept, { waiting, fired, notices }: Listed): { kept: Kept; arrived: Alert[] } {
  const { kept, arrived } = takeInNotices(before, notices);
  const there = new Map(fired.map((each) => [each.id, each]));
  const alerts = kept.alerts
    .filter(({ id }) => there.has(id) || !kept.fired.includes(id))
    .map((each) => (there.get(each.id)?.read ? { ...each, read: true } : each));
  return {
    kept: { ...kept, rules: [], waiting, fired: [...there.keys()], alerts },
    arrived: [...arrived, ...fired.filter(({ id }) => !kept.fired.includes(id))],
  };
}
