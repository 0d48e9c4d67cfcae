import type { Config } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { socialProviders, type SocialProvider } from '#shared/contract/social.ts';
import { liveProvider, registrationOf } from './live-provider.ts';
import type { Provider } from './provider.ts';
import { simulatedProvider } from './simulated-provider.ts';

export function offeredProviders(config: Config): SocialProvider[] {
  return socialProviders.filter((name) => config.practice || registrationOf(config, name));
}

export async function providerNamed(context: Context, name: SocialProvider): Promise<Provider> {
  return context.config.practice ? simulatedProvider(context, name) : liveProvider(context, name);
}
