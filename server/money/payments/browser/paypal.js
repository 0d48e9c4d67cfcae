/** PayPal's button, for the order that the server opened. The page only says when to look: the server captures. */
import { loadScript } from '@paypal/paypal-js';
import { button, check, form, page, showError } from './page.js';

const { clientId = '', orderId = '', currency = '', failed = '', environment } = page.data;

async function draw() {
  showError('');
  const paypal = await loadScript({
    clientId,
    currency,
    environment: environment === 'sandbox' ? 'sandbox' : 'production',
    intent: 'capture',
    disableFunding: 'paylater,credit',
    locale: page.language === 'fr' ? 'fr_FR' : 'en_US',
    dataCspNonce: page.nonce,
  });
  if (!paypal?.Buttons) throw new Error('PayPal’s script has no buttons');
  form.replaceChildren();
  await paypal
    .Buttons({
      fundingSource: 'paypal',
      style: { label: 'pay', height: 44 },
      createOrder() {
        showError('');
        return Promise.resolve(orderId);
      },
      async onApprove(_approval, actions) {
        // The payer picks another way to pay for the same order.
        return (await check()) === 'DECLINED' ? actions.restart() : undefined;
      },
      onError: () => showError(failed),
    })
    .render(form);
}

async function start() {
  try {
    await draw();
  } catch {
    showError(page.texts.providerDown);
    form.replaceChildren(button(page.texts.retry, start));
  }
}

await start();
