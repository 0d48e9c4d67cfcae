import type { Route, RouteData, RouteRequest, Routes } from '#shared/contract/route.ts';
import type { Language } from '#shared/text.ts';
import type { Authenticated } from '../accounts/sessions.ts';
import type { Context, Transaction } from '../platform/context.ts';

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

/** Returns the answer's `data` or throws a `Refusal`. An idempotent route runs in the transaction that stores its key. */
export type Handler<R extends Route> = (
  context: R extends { idempotent: true } ? Transaction : Context,
  input: RouteRequest<R>,
  caller: Caller<R>,
) => Promise<RouteData<R>>;

/**
 * A command in two steps, which saves PostgreSQL two round trips. `lock` travels with the checks of the sign-in and of
 * the key, so it may only lock and read. What it returns is run if they pass.
 */
export interface StagedHandler<Input, Data> {
  lock(tx: Transaction, input: Input, memberId: string): Promise<() => Promise<Data>>;
}

type AnyHandler<R extends Route> =
  | Handler<R>
  | (R extends { idempotent: true } ? StagedHandler<RouteRequest<R>, RouteData<R>> : never);

export type Handlers<Table extends Routes> = { readonly [Name in keyof Table]: AnyHandler<Table[Name]> };
