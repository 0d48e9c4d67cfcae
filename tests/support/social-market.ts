import { onTestFinished } from 'vitest';
import { startSmtp } from './carriers.ts';
import { startMarket } from './market.ts';
import { startProvider } from './openid-provider.ts';

/** A hosted marketplace with mail and one local provider, all closed when the test ends. */
export async function startSocialMarket(name: 'google' | 'microsoft') {
  const provider = await startProvider(name);
  onTestFinished(provider.close);
  const smtp = await startSmtp();
  onTestFinished(smtp[Symbol.asyncDispose]);
  const market = await startMarket({
    practice: false,
    env: { ...provider.env, ...smtp.env },
    now: Date.now(),
  });
  onTestFinished(market.close);
  return { provider, market };
}
