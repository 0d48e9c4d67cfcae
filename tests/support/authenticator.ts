import { createHmac } from 'node:crypto';

export const STEP_MS = 30_000;

const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

/** What an app shows, from RFC 6238 and apart from the server's library. */
export function appCode(secret: string, at: number) {
  const bits = secret.replaceAll(/./g, (letter) => BASE32.indexOf(letter).toString(2).padStart(5, '0'));
  const key = Buffer.from((bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(at / STEP_MS)));
  const digest = createHmac('sha1', key).update(counter).digest();
  return String((digest.readUInt32BE(digest[19] & 15) & 0x7f_ff_ff_ff) % 1e6).padStart(6, '0');
}

/** Six digits that are good at none of the steps around `at`. */
export function wrongAppCode(secret: string, at: number) {
  const good = [-1, 0, 1].map((steps) => appCode(secret, at + steps * STEP_MS));
  return ['000000', '000001', '000002', '000003'].find((code) => !good.includes(code)) ?? '';
}

/** Sets up an app for a member. `next` moves the market's clock to a code that has not been used. */
export async function addAuthenticator({ clock }, member) {
  const { secret } = await member.call('security.startAuthenticator', { password: member.password });
  const code = (steps = 0) => appCode(secret, clock.now() + steps * STEP_MS);
  const { recovery_codes } = await member.call('security.confirmAuthenticator', { code: code() });
  return {
    code,
    recoveryCodes: recovery_codes as string[],
    wrong: () => wrongAppCode(secret, clock.now()),
    next() {
      clock.advance(STEP_MS);
      return code();
    },
  };
}
