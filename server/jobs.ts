import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { mailFiredAlerts } from './market/alerts/mail.ts';
import { expireGifts } from './market/gifts/closing.ts';
import { saleNews } from './market/primary/news.ts';
import { refreshRatesIfDue } from './market/rates/refresh.ts';
import { expireOrders } from './market/trading/closing.ts';
import { cutUncoveredBids } from './market/trading/cutting.ts';
import { uncrossBooks } from './market/trading/matching.ts';
import { expireReservations } from './market/trading/release.ts';
import { announceWaitingOrders } from './market/trading/waiting-orders.ts';
import { forgetOldCaptchas } from './members/accounts/captcha.ts';
import { forgetOldCodes } from './members/accounts/codes.ts';
import { forgetOldResetLinks } from './members/accounts/password-reset.ts';
import { forgetOldSessions } from './members/accounts/sessions.ts';
import { mailActivity } from './members/alerts/mail.ts';
import { pollIdentityChecks } from './members/identity/online-checks.ts';
import { forgetOldSignIns } from './members/security/sign-ins.ts';
import { forgetOldNonces } from './members/social/nonces.ts';
import { collectDebts } from './money/debts.ts';
import { raiseFlags } from './money/flags/flags.ts';
import { totalBooks } from './money/house/totals.ts';
import { expirePayments, reconcileDue } from './money/payments/reconcile.ts';
import { forgetOldTickets } from './money/payments/tickets.ts';
import { forgetOldEvents } from './money/payments/webhooks.ts';
import { tidyProposals } from './office/approvals/proposals.ts';
import { catalogueImport } from './office/import/changes.ts';
import { forgetOldStaffSessions } from './office/staff/sessions.ts';
import { pruneEvents } from './platform/events/log.ts';
import { deliverDue, forgetOldMessages } from './platform/messaging/delivery.ts';
import type { Job } from './platform/scheduler.ts';
import { forgetOldDrafts } from './platform/tasks/drafts.ts';
import { resumeTasks, type TaskKind } from './platform/tasks/tasks.ts';
import { forgetOldThrottles } from './platform/throttle.ts';
import { fundPracticeHouse } from './practice/house.ts';
import { holdPracticeVote } from './practice/life/open-vote.ts';
import { tradeForPractice } from './practice/trading-day.ts';
import { approvePracticeWithdrawals } from './practice/withdrawals.ts';
import { sealWhatIsDue } from './register/rounds.ts';
import { dividendPayment } from './works/dividends/dividends.ts';
import { dividendReversal } from './works/dividends/reversal.ts';
import { endDueSales } from './works/life/deadlines.ts';
import { saleRefund } from './works/life/refunds.ts';
import { noticeDelivery } from './works/notices/delivery.ts';
import { closeDueOffers } from './works/offers/closing.ts';
import { offerMail } from './works/offers/mail.ts';
import { settlementPayout } from './works/settlements/payout.ts';

const taskKinds: readonly TaskKind[] = [
  dividendPayment,
  dividendReversal,
  noticeDelivery,
  saleRefund,
  saleNews,
  settlementPayout,
  catalogueImport,
  offerMail,
];

export const jobs: readonly Job[] = [
  ...taskKinds.map((kind): Job => ({
    name: `resume ${kind.name}`,
    everyMs: SECOND_MS,
    run: (context) => resumeTasks(context, kind),
  })),
  { name: 'expire reservations', everyMs: 5 * SECOND_MS, run: expireReservations },
  { name: 'expire payments', everyMs: 5 * SECOND_MS, run: expirePayments },
  { name: 'reconcile payments', everyMs: 5 * SECOND_MS, run: reconcileDue },
  { name: 'end sales at their deadline', everyMs: 5 * SECOND_MS, run: endDueSales },
  { name: 'forget old payment tickets', everyMs: HOUR_MS, run: forgetOldTickets },
  { name: 'forget old payment events', everyMs: HOUR_MS, run: forgetOldEvents },
  { name: 'expire orders', everyMs: 5 * SECOND_MS, run: expireOrders },
  { name: 'expire gifts', everyMs: MINUTE_MS, run: expireGifts },
  { name: 'announce waiting orders', everyMs: 5 * SECOND_MS, run: announceWaitingOrders },
  { name: 'cut uncovered bids', everyMs: 10 * SECOND_MS, run: cutUncoveredBids },
  { name: 'uncross books', everyMs: 10 * SECOND_MS, run: uncrossBooks },
  { name: 'close votes', everyMs: 2 * SECOND_MS, run: closeDueOffers },
  { name: 'collect debts', everyMs: 10 * SECOND_MS, run: collectDebts },
  { name: 'total the books', everyMs: 5 * SECOND_MS, run: totalBooks },
  { name: 'fund the practice house', everyMs: 10 * SECOND_MS, run: fundPracticeHouse },
  { name: 'poll identity checks', everyMs: 5 * SECOND_MS, run: pollIdentityChecks },
  { name: 'flag withdrawals', everyMs: MINUTE_MS, run: (context) => raiseFlags(context, 'withdrawing') },
  { name: 'flag members', everyMs: HOUR_MS, run: (context) => raiseFlags(context, 'everyone') },
  { name: 'approve practice withdrawals', everyMs: 10 * SECOND_MS, run: approvePracticeWithdrawals },
  { name: 'trade for practice', everyMs: 4 * SECOND_MS, run: tradeForPractice },
  { name: 'hold the practice vote', everyMs: 4 * SECOND_MS, run: holdPracticeVote },
  { name: 'seal the register', everyMs: 5 * SECOND_MS, afterMs: 3 * SECOND_MS, run: sealWhatIsDue },
  { name: 'mail activity', everyMs: 10 * SECOND_MS, run: mailActivity },
  { name: 'mail fired alerts', everyMs: 5 * SECOND_MS, run: mailFiredAlerts },
  { name: 'refresh rates', everyMs: 30 * MINUTE_MS, run: refreshRatesIfDue },
  { name: 'prune events', everyMs: 60 * SECOND_MS, run: pruneEvents },
  { name: 'deliver mail', everyMs: SECOND_MS, run: (context) => deliverDue(context, 'email') },
  { name: 'deliver SMS', everyMs: SECOND_MS, run: (context) => deliverDue(context, 'sms') },
  { name: 'forget old messages', everyMs: HOUR_MS, run: forgetOldMessages },
  { name: 'forget old codes', everyMs: HOUR_MS, run: forgetOldCodes },
  { name: 'forget old nonces', everyMs: HOUR_MS, run: forgetOldNonces },
  { name: 'forget old captchas', everyMs: HOUR_MS, run: forgetOldCaptchas },
  { name: 'forget old reset links', everyMs: HOUR_MS, run: forgetOldResetLinks },
  { name: 'forget old sessions', everyMs: HOUR_MS, run: forgetOldSessions },
  { name: 'forget old staff sessions', everyMs: HOUR_MS, run: forgetOldStaffSessions },
  { name: 'tidy proposals', everyMs: HOUR_MS, run: tidyProposals },
  { name: 'forget old sign-ins', everyMs: HOUR_MS, run: forgetOldSignIns },
  { name: 'forget old drafts', everyMs: HOUR_MS, run: forgetOldDrafts },
  { name: 'forget old throttles', everyMs: HOUR_MS, run: forgetOldThrottles },
];
