import type { Input } from '#shared/contract/routes.ts';
import { Refusal, type Result } from '#shared/failures/failure.ts';
import type { Answer, Bridge, WindowRoute } from '#shared/ipc/bridge.ts';
import type { OperationInput, OperationName, OperationOutput } from '#shared/ipc/operations.ts';

declare global {
  interface Window {
    readonly cimaise: Bridge;
  }
}

function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Refusal(result.failure);
}

/** Calls the marketplace. An expected failure rejects with a `Refusal`. */
export async function api<Name extends WindowRoute>(
  name: Name,
  input: Input<Name>,
  key?: string,
): Promise<Answer<Name>> {
  return unwrap(await window.cimaise.api(name, input, key));
}

/** Asks the main process. An expected failure rejects with a `Refusal`. */
export async function run<Name extends OperationName>(
  name: Name,
  input: OperationInput<Name>,
): Promise<OperationOutput<Name>> {
  return unwrap(await window.cimaise.run(name, input));
}
