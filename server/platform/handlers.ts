import type { marketplaceRoutes } from '#shared/contract/marketplace.ts';
import { certificateKey } from '../certificates/signing.ts';
import type { Handlers } from '../http/handler.ts';
import { canSend } from '../messaging/delivery.ts';
import { offeredMethods } from '../payments/providers.ts';
import { currentRate } from '../rates/rates.ts';
import { offeredProviders } from '../social/providers.ts';
import { readIdentity } from './marketplace.ts';
import { readSettings } from './settings.ts';

export const marketplaceHandlers: Handlers<typeof marketplaceRoutes> = {
  async 'marketplace.info'(context) {
    const { id, play_money } = await readIdentity(context);
    const rate = await currentRate(context);
    return {
      id,
      name: (await readSettings(context)).name,
      practice: context.config.practice,
      play_money: play_money === 1,
      payment_methods: [
        ...offeredMethods(context),
        ...(canSend(context, 'sms') ? ['smart_amount' as const] : []),
      ],
      social_providers: offeredProviders(context.config),
      rate: rate ? { usd_per_euro: rate.usd_per_euro, date: rate.day, made_up: rate.made_up === 1 } : null,
      certificate_key: certificateKey(context),
      t: context.clock.now(),
    };
  },
};
