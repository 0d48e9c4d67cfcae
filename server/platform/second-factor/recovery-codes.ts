import { failure, type Failure } from '#shared/failures/failure.ts';
import { RECOVERY_CODE_LENGTH } from '#shared/rules/second-factor.ts';
import { sign, type Context, type Transaction } from '../context.ts';
import { randomText, READABLE } from '../random.ts';

const CODES = 10;

/** Letters that no code holds are read as the digits that they look like. */
function hashOf(context: Context, owner: string, code: string): string {
  return sign(context, 'recovery code', owner, code.replaceAll('O', '0').replaceAll(/[IL]/g, '1'));
}

/** Replaces the owner's codes. Only their hashes are kept, so they can be shown this once. */
export async function issueRecoveryCodes(tx: Transaction, owner: string): Promise<string[]> {
  const codes = Array.from({ length: CODES }, () => randomText(tx.random, READABLE, RECOVERY_CODE_LENGTH));
  await tx.db.deleteFrom('recovery_codes').where('owner', '=', owner).execute();
  await tx.db
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ owner, hash: hashOf(tx, owner, code) })))
    .execute();
  return codes.map((code) => code.replaceAll(/.{4}(?=.)/g, '$&-'));
}

/** Returns why the code was not accepted, if it was not. */
export async function spendRecoveryCode(
  tx: Transaction,
  owner: string,
  code: string,
): Promise<Failure | undefined> {
  const spent = await tx.db
    .deleteFrom('recovery_codes')
    .where('owner', '=', owner)
    .where('hash', '=', hashOf(tx, owner, code))
    .returning('owner')
    .executeTakeFirst();
  return spent ? undefined : failure('recovery_code_wrong');
}

export async function recoveryCodesLeft({ db }: Context, owner: string): Promise<number> {
  return (await db.selectFrom('recovery_codes').select('hash').where('owner', '=', owner).execute()).length;
}
