import { hash, verify } from '@node-rs/argon2';

/** Argon2id, the library's default, with 19 MiB and two passes. Normalised, so any keyboard's `é` is the same. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

/** Takes as long without a hash as with one, so the time taken does not tell whether an account exists. */
export async function passwordMatches(password: string, stored: string | null | undefined): Promise<boolean> {
  if (stored) return verify(stored, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
