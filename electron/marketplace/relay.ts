import type { Purchase } from '#shared/contract/buying.ts';
import type { Route } from '#shared/contract/route.ts';
import { routes, type Input, type RouteName } from '#shared/contract/routes.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { WindowRoute } from '#shared/ipc/bridge.ts';
import type { Text } from '#shared/text.ts';
import type { SignInRoute } from '../account/membership.ts';
import { attempt } from '../background.ts';
import type { Terminal } from '../terminal.ts';
import { askerOf, type KeptAnswers } from './kept-answers.ts';

export interface Relayed {
  readonly data: unknown;
  readonly message: Text | null;
  readonly keptAt: number | null;
}

async function read(terminal: Terminal, name: RouteName, input: Input<RouteName>): Promise<Relayed> {
  const { state, membership, visitorAnswers } = terminal;
  const answers = (): KeptAnswers => membership.account?.answers ?? visitorAnswers;
  const askedBy = (): string => askerOf(state.own);
  const findKept = async (): Promise<Relayed | undefined> => {
    const kept = await answers().find({ asker: askedBy(), name, input });
    return kept && { ...kept, message: null };
  };

  // When it is known to be offline, a kept answer does not wait for one more try to time out.
  const atOnce = state.now.connection.status === 'offline' && (await findKept());
  if (atOnce) return atOnce;
  try {
    const { account } = membership;
    const reply = await membership.call(name, input);
    if (account === membership.account) {
      await attempt('Keeping an answer', answers().keep({ asker: askedBy(), name, input }, reply));
    }
    return { ...reply, keptAt: null };
  } catch (error) {
    const kept = isRefusal(error, 'offline', 'practice_failed', 'practice_stopped') && (await findKept());
    if (kept) return kept;
    throw error;
  }
}

/** Calls a route for the window, in the way that its contract asks. The gate has checked the input and key. */
export async function relay(
  terminal: Terminal,
  name: WindowRoute,
  input: Input<WindowRoute>,
  key: string | undefined,
): Promise<Relayed> {
  const { membership, state } = terminal;
  if (state.now.copy) throw new Refusal('copy_read_only');
  const route: Route = routes[name];
  if (route.window === 'read') return read(terminal, name, input);
  if (route.window === 'signIn') {
    return { ...(await membership.signIn(name as SignInRoute, input as Input<SignInRoute>)), keptAt: null };
  }
  if (key === undefined) {
    const { account } = membership;
    const reply = await membership.call(name, input);
    await account?.followPassword(name, input);
    if (name === 'purchase.resume') await account?.reservations.note(reply.data as Purchase);
    return { ...reply, keptAt: null };
  }
  const { commands, reservations } = membership.requireAccount();
  const { data, message } = await commands.run(name, input, key);
  if (!name.startsWith('purchase.')) return { data, message, keptAt: null };
  const purchase = data as Purchase;
  await reservations.note(purchase);
  // The card is taken on the marketplace's own page, so the window has no use for what can charge it.
  const shown = { ...purchase, stripe_publishable_key: null, payment_client_secret: null };
  return { data: shown, message, keptAt: null };
}
