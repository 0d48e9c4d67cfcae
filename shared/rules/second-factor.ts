import { text } from './fields.ts';
import { rule } from './messages.ts';

export const RECOVERY_CODE_LENGTH = 12;

export function isRecoveryCode(code: string): boolean {
  return code.length === RECOVERY_CODE_LENGTH;
}

/** The 6 digits of an authenticator app, or a recovery code. Spaces, hyphens and case do not matter. */
export const secondFactor = text
  .normalize('NFKC')
  .toUpperCase()
  .overwrite((typed) => typed.replaceAll(/[\s-]/g, ''))
  .regex(/^(?:\d{6}|[\dA-Z]{12})$/, rule('secondFactor'));
