import { sign, transact, type Context, type Transaction } from '#server/platform/context.ts';
import { networkOf } from '#server/platform/http/network.ts';
import { refund, throttle, type Allowance, type Use } from '#server/platform/throttle.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/time.ts';
import { spendSolution } from './captcha.ts';
import { findMemberByEmail } from './members.ts';

/** `pair` is one account from one network. Rows are locked in this order. */
const scopes = ['network', 'account', 'pair'] as const;
type Scope = (typeof scopes)[number];
type Action = 'sign-in' | 'forgot' | 'register';

interface Limit extends Allowance {
  readonly captchaAfter?: number;
}

const QUARTER_MS = 15 * MINUTE_MS;

const limits: Record<Action, Partial<Record<Scope, Limit>>> = {
  // Failures elsewhere only ever cost a member a captcha, so a stranger cannot lock them out.
  'sign-in': {
    network: { captchaAfter: 30, times: 100, perMs: QUARTER_MS },
    account: { captchaAfter: 5, times: Infinity, perMs: HOUR_MS },
    pair: { times: 10, perMs: QUARTER_MS },
  },
  // Links last as long as this window, so whoever fills it has sent the member links that work.
  forgot: {
    network: { captchaAfter: 10, times: 50, perMs: HOUR_MS },
    account: { captchaAfter: 3, times: 10, perMs: HOUR_MS },
    pair: { times: 5, perMs: HOUR_MS },
  },
  register: { network: { captchaAfter: 5, times: Infinity, perMs: HOUR_MS } },
};

/** An e-mail address as typed, whether or not it has an account, and the network address that sent it. */
export interface Attempt {
  readonly email: string;
  readonly address: string;
}

function keyOf(context: Context, action: Action, scope: Scope, { email, address }: Attempt): string {
  const network = networkOf(address);
  const subject = { network: [network], account: [email], pair: [email, network] }[scope];
  return `${action} ${scope} ${sign(context, 'attempt', ...subject)}`;
}

/** Counts an attempt before it is made, so that parallel ones cannot outrun a limit. A refused one counts for nothing. */
export async function countAttempt(tx: Transaction, action: Action, attempt: Attempt): Promise<Use[]> {
  const uses: Use[] = [];
  let suspect = false;
  for (const scope of scopes) {
    const limit = limits[action][scope];
    if (!limit) continue;
    const use = await throttle(tx, keyOf(tx, action, scope, attempt), limit);
    suspect ||= use.count > (limit.captchaAfter ?? Infinity);
    uses.push(use);
  }
  if (suspect) await spendSolution(tx, networkOf(attempt.address));
  return uses;
}

/** Once a member has proved who they are, their own typing mistakes are forgotten. Other counts stand. */
export async function forgiveSignIns(context: Context, attempt: Attempt, uses: Use[] = []): Promise<void> {
  for (const use of uses) await refund(context, use);
  await context.db
    .deleteFrom('throttles')
    .where('key', '=', keyOf(context, 'sign-in', 'pair', attempt))
    .execute();
}

/** Registering shows whether an address is taken, so a network that keeps finding taken ones meets the captcha. */
export function countRegistration(context: Context, attempt: Attempt): Promise<void> {
  return transact(context, async (tx) => {
    const uses = await countAttempt(tx, 'register', attempt);
    if (await findMemberByEmail(tx, attempt.email)) return;
    for (const use of uses) await refund(tx, use);
  });
}
