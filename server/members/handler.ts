import type { Context, Transaction } from '#server/platform/context.ts';
import type { Route, RouteData, RouteRequest, Routes } from '#shared/contract/route.ts';
import type { Language } from '#shared/text.ts';
import type { Authenticated } from './accounts/sessions.ts';

/** On a public route, `member` is set only if the request carried a token. */
export type Caller<R extends Route = Route> = ('public' extends R['access']
  ? Partial<Authenticated>
  : Authenticated) & {
  readonly language: Language;
  /** The network address that the request came from. */
  readonly address: string;
  /** The marketplace's own address, ending in `/`. */
  readonly baseUrl: string;
};

/** Only the handler of an idempotent route has it, and moves money or parts in no other way. */
export interface Once<Data> {
  /**
   * Runs `work` in the transaction that stores the request's idempotency key. If the key was used before, it gives
   * that first result and runs nothing.
   */
  readonly once: (work: (tx: Transaction) => Promise<Data>) => Promise<Data>;
}

/** Returns the answer's `data` or throws a `Refusal`. */
export type Handler<R extends Route> = (
  context: Context,
  input: RouteRequest<R>,
  caller: Caller<R> & (R extends { idempotent: true } ? Once<RouteData<R>> : unknown),
) => Promise<RouteData<R>>;

export type Handlers<Table extends Routes> = { readonly [Name in keyof Table]: Handler<Table[Name]> };
