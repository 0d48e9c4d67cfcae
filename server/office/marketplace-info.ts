import { currentRate } from '#server/market/rates/rates.ts';
import { haltOf } from '#server/market/trading/halted.ts';
import type { Handlers } from '#server/members/handler.ts';
import { offeredProviders } from '#server/members/social/providers.ts';
import { offeredMethods } from '#server/money/payments/providers.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { canSend } from '#server/platform/messaging/delivery.ts';
import { readSettings } from '#server/platform/settings.ts';
import { registerSigner } from '#server/register/signer.ts';
import { certificateKey } from '#server/works/certificates/signing.ts';
import type { marketplaceRoutes } from '#shared/contract/marketplace.ts';

/** Raise it with any change that an older terminal would misread, such as a new currency or effect on lots. */
const OLDEST_TERMINAL = '0.1.0';

export const marketplaceHandlers: Handlers<typeof marketplaceRoutes> = {
  async 'marketplace.info'(context) {
    const { id, play_money } = await readIdentity(context);
    const rate = await currentRate(context);
    const settings = await readSettings(context);
    return {
      id,
      name: settings.name,
      halt: haltOf(settings),
      practice: context.config.practice,
      play_money: play_money === 1,
      payment_methods: [
        ...offeredMethods(context),
        ...(canSend(context, 'sms') ? ['smart_amount' as const] : []),
      ],
      social_providers: offeredProviders(context.config),
      rate: rate ? { usd_per_euro: rate.usd_per_euro, date: rate.day, made_up: rate.made_up === 1 } : null,
      certificate_key: certificateKey(context),
      register_key: registerSigner(context, id).key,
      oldest_terminal: OLDEST_TERMINAL,
      t: context.clock.now(),
    };
  },
};
