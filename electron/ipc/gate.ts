import { z } from 'zod';
import { idempotencyKey } from '#shared/contract/operations.ts';
import type { Route } from '#shared/contract/route.ts';
import { routes, type Input } from '#shared/contract/routes.ts';
import { failure, isRefusal, Refusal, type Result } from '#shared/failures/failure.ts';
import type { WindowRoute } from '#shared/ipc/bridge.ts';
import { operations } from '#shared/ipc/operations.ts';
import { masked } from '#shared/privacy.ts';
import { invalidInput } from '#shared/rules/messages.ts';
import { log } from '../log.ts';
import { relay } from '../marketplace/relay.ts';
import { errorCode } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';
import { uninterruptible } from '../updates/restart-guard.ts';
import { allHandlers } from './all-handlers.ts';
import { Repeats } from './repeats.ts';

const keyed = z.object({ key: idempotencyKey });

/** The main process's side of `Bridge`. It trusts nothing that it is given, and never rejects. */
export interface Gate {
  run(name: unknown, input: unknown): Promise<Result<unknown>>;
  api(name: unknown, input: unknown, key?: unknown): Promise<Result<unknown>>;
}

function isNameIn<Table extends object>(table: Table, name: unknown): name is keyof Table {
  return typeof name === 'string' && Object.hasOwn(table, name);
}

function valid<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Refusal(invalidInput(parsed.error.issues));
  return parsed.data;
}

/** Whether it changes something, with no key to make it happen once. Only a route that changes something has a message. */
function actsUnkeyed(route: Route): boolean {
  return !route.idempotent && (route.window === 'signIn' || route.message !== undefined);
}

async function toResult({ state }: Terminal, name: unknown, work: () => unknown): Promise<Result<unknown>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (isRefusal(error))
      return { ok: false, failure: state.own.preferences.privacy ? masked(error.failure) : error.failure };
    log.error(name, 'failed', error);
    const diskFull = ['ENOSPC', 'SQLITE_FULL'].includes(errorCode(error));
    return { ok: false, failure: failure(diskFull ? 'disk_full' : 'unexpected') };
  }
}

export function createGate(terminal: Terminal): Gate {
  const handlers = allHandlers(terminal);
  const { guard } = terminal.updates;
  const repeats = new Repeats<unknown>();
  return {
    run: (name, input) =>
      toResult(terminal, name, () => {
        if (!isNameIn(operations, name)) throw new Refusal('forbidden');
        terminal.lock.admit(name);
        const request = valid<unknown>(operations[name].input, input);
        return guard.during(uninterruptible[name], () => handlers[name](request as never));
      }),
    api: (name, input, key) =>
      toResult(terminal, name, () => {
        const route: Route | undefined = isNameIn(routes, name) ? routes[name] : undefined;
        if (!route?.window) throw new Refusal('forbidden');
        terminal.lock.admit();
        if (route.params) valid(route.params, input);
        valid(route.input, input);
        const commandKey = route.idempotent && valid(keyed, { key }).key;
        // It goes on as it came, which is its wire form: the marketplace reads it with the same schema.
        const send = (): Promise<unknown> =>
          relay(terminal, name as WindowRoute, input as Input<WindowRoute>, commandKey);
        if (actsUnkeyed(route))
          return repeats.run(JSON.stringify([terminal.state.own.lifetime, name, input]), send);
        return guard.during(route.idempotent && 'update_during_command', send);
      }),
  };
}
