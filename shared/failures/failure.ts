import { fill, type Text, type TextParams } from '../text.ts';
import { accountFailures } from './accounts.ts';
import { alertFailures } from './alerts.ts';
import { benchmarkFailures } from './benchmarks.ts';
import { certificateFailures } from './certificates.ts';
import { checkpointFailures } from './checkpoints.ts';
import { copyFailures } from './copies.ts';
import { documentFailures } from './documents.ts';
import { evidenceFailures } from './evidence.ts';
import { exportFailures } from './exports.ts';
import { generalFailures } from './general.ts';
import { giftFailures } from './gifts.ts';
import { historyFailures } from './history.ts';
import { hostingFailures } from './hosting.ts';
import { identityFailures } from './identity.ts';
import { marketFailures } from './market.ts';
import { offerFailures } from './offers.ts';
import { passwordFailures } from './passwords.ts';
import { paymentFailures } from './payments.ts';
import { profileFailures } from './profile.ts';
import { registerFailures } from './register.ts';
import { securityFailures } from './security.ts';
import { socialFailures } from './social.ts';
import { terminalFailures } from './terminal.ts';
import { withdrawalFailures } from './withdrawals.ts';

const catalogue = {
  ...generalFailures,
  ...hostingFailures,
  ...historyFailures,
  ...alertFailures,
  ...accountFailures,
  ...passwordFailures,
  ...securityFailures,
  ...marketFailures,
  ...offerFailures,
  ...registerFailures,
  ...withdrawalFailures,
  ...giftFailures,
  ...paymentFailures,
  ...socialFailures,
  ...profileFailures,
  ...identityFailures,
  ...terminalFailures,
  ...certificateFailures,
  ...checkpointFailures,
  ...copyFailures,
  ...documentFailures,
  ...benchmarkFailures,
  ...evidenceFailures,
  ...exportFailures,
} satisfies Record<string, Text & { status: number }>;

export type FailureCode = keyof typeof catalogue;

/** An expected failure, in the form that it has on the wire and across IPC. */
export interface Failure {
  readonly status: number;
  /** A newer server may send a code that this build does not know; its text still shows. */
  readonly code: FailureCode | (string & {});
  readonly error: Text;
  /** What is wrong with each field of a rejected input. */
  readonly fields?: Readonly<Record<string, Text>>;
}

export function failure(code: FailureCode, params?: TextParams): Failure {
  return { status: catalogue[code].status, code, error: fill(catalogue[code], params) };
}

export type Result<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly failure: Failure };

/** Carries an expected failure up to the nearest boundary, undoing any transaction on the way. Any other error is a bug. */
export class Refusal extends Error {
  readonly failure: Failure;

  constructor(cause: FailureCode | Failure, params?: TextParams) {
    const refused = typeof cause === 'string' ? failure(cause, params) : cause;
    super(refused.error.en);
    this.name = 'Refusal';
    this.failure = refused;
  }
}

export function isRefusal(error: unknown, ...codes: readonly FailureCode[]): error is Refusal {
  return (
    error instanceof Refusal && (codes.length === 0 || codes.some((code) => code === error.failure.code))
  );
}
