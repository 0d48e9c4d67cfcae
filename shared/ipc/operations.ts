import { z } from 'zod';
import { idempotencyKey } from '../contract/operations.ts';
import { nothing } from '../contract/route.ts';
import type { Text } from '../text.ts';
import { alertOperations } from './alerts.ts';
import { bookOperations } from './books.ts';
import { certificateOperations } from './certificates.ts';
import { chartOperations } from './chart.ts';
import { copyOperations } from './copies.ts';
import { desktopOperations } from './desktop.ts';
import { evidenceOperations } from './evidence.ts';
import { exportOperations } from './exports.ts';
import { fileOperations } from './files.ts';
import { identityOperations } from './identity.ts';
import { lockOperations } from './lock.ts';
import { operation } from './operation.ts';
import { paymentOperations } from './payments.ts';
import { profileOperations } from './profile.ts';
import { registerOperations } from './register.ts';
import { returnsOperations } from './returns.ts';
import { screenerOperations } from './screener.ts';
import { settlementOperations } from './settlements.ts';
import { socialOperations } from './social.ts';
import { preferences, savedDesk, type TerminalState } from './state.ts';
import { statementOperations } from './statement.ts';
import { updateOperations } from './updates.ts';
import { windowOperations } from './windows.ts';
import { withdrawalOperations } from './withdrawals.ts';

/** What the main process does itself. The routes that it relays are in `bridge.ts`. */
export const operations = {
  'terminal.state': operation(nothing).returns<TerminalState>(),
  /** Work that would have slowed the first page may now begin. */
  'terminal.painted': operation(nothing).returns<null>(),
  'terminal.reconnect': operation(nothing).returns<null>(),
  'terminal.dismissNotice': operation(z.object({ id: z.string() })).returns<null>(),
  /** The window has no permissions, and so no clipboard of its own. */
  'terminal.copy': operation(z.object({ text: z.string().max(1000) })).returns<null>(),
  'preferences.update': operation(preferences.partial()).returns<null>(),
  /** Changes these fields of the member's desk, and leaves the others. */
  'preferences.saveDesk': operation(savedDesk.omit({ windows: true })).returns<null>(),
  /** Works offline too: the tokens are forgotten whether or not the marketplace hears of it. */
  'session.signOut': operation(z.object({ copy: z.enum(['keep', 'remove']).default('keep') })).returns<{
    readonly message: Text;
  }>(),
  /** After `outcome_unknown`: learns what the key did, or voids it. `data` is that of the command's route. */
  'operation.recoverOutcome': operation(z.object({ key: idempotencyKey })).returns<
    { readonly outcome: 'done'; readonly data: unknown } | { readonly outcome: 'void' }
  >(),
  ...profileOperations,
  ...identityOperations,
  ...bookOperations,
  ...copyOperations,
  ...lockOperations,
  ...registerOperations,
  ...returnsOperations,
  ...statementOperations,
  ...alertOperations,
  ...chartOperations,
  ...screenerOperations,
  ...withdrawalOperations,
  ...paymentOperations,
  ...socialOperations,
  ...certificateOperations,
  ...settlementOperations,
  ...evidenceOperations,
  ...exportOperations,
  ...fileOperations,
  ...desktopOperations,
  ...updateOperations,
  ...windowOperations,
};

export type OperationName = keyof typeof operations;
export type OperationInput<Name extends OperationName> = z.input<(typeof operations)[Name]['input']>;
export type OperationRequest<Name extends OperationName> = z.output<(typeof operations)[Name]['input']>;
export type OperationOutput<Name extends OperationName> = NonNullable<
  (typeof operations)[Name]['output']
>['type'];
