import { sql } from 'kysely';
import { expect } from 'vitest';
import { routes } from '#shared/contract/routes.ts';
import { registrationForm } from '#tests/support/api.ts';
import { test } from '#tests/support/market-test.ts';

/** Who may call what, written apart from the contract so that a slip in either shows. */
const whoMayCall = {
  anyone: `
    GET /marketplace
    POST /auth/token, POST /auth/token/refresh, POST /auth/logout, POST /user/register
    POST /auth/social/begin, POST /auth/token/social
    POST /auth/forgotpwd, GET /auth/forgotpwd/verify-link, POST /auth/forgotpwd/verify-email, POST /auth/forgotpwd/reset
    POST /certificates/status, GET /register/head
    GET /verify/captcha/challenge, POST /verify/captcha
    GET /paintings/candles, GET /paintings/closes, GET /paintings/halts, GET /paintings/notices
    GET /paintings/, GET /paintings/detail, GET /paintings/book, GET /paintings/trades
    GET /paintings/dossier, GET /settlement
    GET /artists/, GET /artists/detail, GET /artists/list/names, GET /artists/list/kpis
    GET /content/, GET /content/home, GET /content/galleries, GET /content/footer, POST /contact/
    GET /practice/inbox, POST /practice/sample-collector, POST /practice/social/token`,
  signedIn: `
    GET /user/profile, POST /user/language, POST /user/profile/complete, PUT /auth/password/reset
    POST /user/send/email/verification/code, POST /user/resend/email, POST /user/email/verify
    PATCH /user/update/email, POST /user/update/email/verify
    POST /user/phone, POST /user/phone/verify
    POST /operations/:key/settle`,
  verified: `
    PATCH /user/profile, POST /user/profile-image, PATCH /user/update/phone, POST /user/update/phone/verify
    POST /member/certificate, POST /member/certificates
    POST /user/notifications, GET /member/alerts, POST /member/alerts
    POST /member/alerts/import, POST /member/alerts/remove, POST /member/alerts/acknowledge
    GET /user/security, POST /user/security/recovery-codes, POST /user/security/authenticator
    POST /user/security/authenticator/confirm, POST /user/security/authenticator/remove
    POST /user/security/devices/logout, POST /user/security/devices/logout-others
    GET /member/data, GET /member/identity, POST /member/identity/check, POST /practice/identity
    GET /user/bank, POST /user/bank, PATCH /user/paypal, POST /user/paypal/remove
    GET /user/beneficiaries, POST /user/beneficiaries, GET /member/inherited
    GET /user/request/disable/account, POST /user/request/disable/account
    POST /paintings/validate, POST /paintings/purchase
    POST /paintings/purchase/resend, POST /paintings/purchase/confirm, POST /paintings/purchase/cancel
    GET /paintings/purchase/detail, POST /paintings/purchase/resume, GET /member/holds
    POST /paintings/purchase/ticket, POST /paintings/purchase/status, POST /paintings/order
    POST /paintings/sale, POST /paintings/sale/validate, GET /member/orders, POST /member/orders/cancel
    POST /paintings/bid, POST /paintings/bid/validate, POST /paintings/bid/code
    POST /paintings/size, POST /paintings/ladder, POST /paintings/ladder/validate, POST /paintings/ladder/code
    POST /member/orders/amend, POST /member/orders/amend/code, GET /member/orders/detail, GET /member/parts/primary
    POST /member/withdrawal/store, POST /member/withdrawal/verify, POST /member/withdrawal
    GET /member/withdrawal/:kind, GET /member/funding
    GET /member/market/, GET /member/portfolio, GET /member/parts/, GET /member/parts/graph
    GET /member/history/SALE, GET /member/history/DIVIDEND, GET /member/history/ARTWORK
    GET /member/screener, POST /member/screener
    GET /member/register/statement, POST /member/register/extracts, GET /member/register/list
    GET /member/finance/history, GET /member/download/:type
    GET /member/activity, GET /member/paintings, GET /member/history/PURCHASE
    GET /member/activity/digest, POST /member/series, GET /member/index, GET /member/liquidity
    GET /member/moves, GET /member/orders/outbid, GET /member/notices
    GET /member/dossiers, POST /member/dossiers, GET /member/offers, POST /member/votes, GET /member/closing-statement
    GET /member/gifts, POST /member/gifts/code, POST /member/gifts, GET /member/gifts/deed
    POST /member/gifts/accept, POST /member/gifts/decline, POST /member/gifts/cancel`,
};

const levels = new Map(
  Object.entries(whoMayCall).flatMap(([level, list]) =>
    list
      .trim()
      .split(/\s*[,\n]\s*/)
      .map((call) => [call, level]),
  ),
);
const everyRoute = Object.entries(routes).map(([name, route]) => ({
  name,
  call: `${route.method} ${route.path}`,
}));

test('the table names every route, and no other', () => {
  expect([...levels.keys()].toSorted()).toEqual(everyRoute.map(({ call }) => call).toSorted());
});

/** A member with something private in every corner, and every way there is to name it. */
async function memberWithSecrets(market) {
  const painting = await market.addPainting();
  const owner = await market.addMember({ last_name: 'Privateer', cents: 7777_77 });
  const iban = 'DE89370400440532013000';
  await owner.call('profile.setBank', { account_owner: 'Secret Holder', iban });
  await owner.call('profile.setPaypal', { email: 'private-paypal@example.test' });
  await owner.call('profile.requestDisable', { reason: 'A private reason' });
  const bought = await owner.buy(painting.id, 3);
  const order = { painting_id: painting.id, total_part: 2, payment_method: 'smart_amount' };
  const { reference_id } = await owner.call('purchase.reserve', order, { 'idempotency-key': 'owners-key' });
  const code = await owner.smsCode();
  return {
    owner,
    secrets: [
      owner.id,
      owner.phone.slice(3),
      owner.session.refresh_token,
      iban,
      bought.reference_id,
      reference_id,
      'Privateer',
      'Secret Holder',
      'private-paypal',
      'private reason',
      '7652.77',
    ],
    naming: {
      ...registrationForm({
        email: owner.email,
        password: 'a wrong guess!',
        password_confirmation: 'a wrong guess!',
      }),
      ...order,
      artistId: painting.artist_id,
      member_id: owner.id,
      key: 'owners-key',
      to: 'nobody@example.test',
      reference_id,
      reference_ids: [bought.reference_id],
      code,
      verification_code: code,
    },
  };
}

/** Every row, in any table, that holds the member's id. */
async function rowsOf({ context: { db } }, memberId) {
  const found = [];
  for (const { name } of await db.introspection.getTables()) {
    // Anyone may have a reset link sent to an address.
    if (name === 'reset_links') continue;
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    found.push(
      ...rows.map((row) => `${name} ${JSON.stringify(row)}`).filter((row) => row.includes(memberId)),
    );
  }
  return found.toSorted();
}

test.for([
  { who: 'a visitor', refusals: { signedIn: 'token_unknown', verified: 'token_unknown' } },
  {
    who: 'an unverified member',
    details: { email_verified_at: null },
    refusals: { verified: 'email_unverified' },
  },
  { who: 'another member', details: {}, refusals: {} },
])('on every route, $who gets only what they may', async ({ details, refusals }, { market }) => {
  const { owner, secrets, naming } = await memberWithSecrets(market);
  const caller = details ? await market.addMember(details) : market;
  const before = await rowsOf(market, owner.id);
  for (const { name, call } of everyRoute) {
    const answer = await caller.send(name, naming);
    const refusal = refusals[levels.get(call)];
    if (refusal) expect(answer.code, call).toBe(refusal);
    else expect(['token_unknown', 'email_unverified', 'internal'], call).not.toContain(answer.code);
    for (const secret of secrets) expect(JSON.stringify(answer), call).not.toContain(secret);
  }
  expect(await rowsOf(market, owner.id)).toEqual(before);
});
