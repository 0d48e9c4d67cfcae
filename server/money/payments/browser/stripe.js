import { loadStripe } from '@stripe/stripe-js/pure';
import { button, check, form, page, showError } from './page.js';

const { publishableKey = '', clientSecret = '' } = page.data;

/** @param {string} name */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}

function offerRetry() {
  form.replaceChildren(button(page.texts.retry, start));
  showError(page.texts.providerDown);
}

async function start() {
  const stripe = await loadStripe(publishableKey, { locale: page.language }).catch(() => null);
  if (!stripe) return offerRetry();
  showError('');
  const variables = {
    colorPrimary: colour('--accent'),
    colorBackground: colour('--raised'),
    colorText: colour('--text'),
  };
  const elements = stripe.elements({ clientSecret, appearance: { theme: 'night', variables } });

  const pay = async () => {
    showError('');
    const confirmParams = { return_url: new URL('/pay/return', location.href).href };
    const problem = await stripe.confirmPayment({ elements, confirmParams, redirect: 'if_required' }).then(
      ({ error }) => error?.message ?? '',
      () => page.texts.providerDown,
    );
    // Whatever Stripe's script says, only the server's answer counts.
    await check();
    if (!document.getElementById('state-text')?.textContent.includes(problem)) showError(problem);
  };

  const fields = document.createElement('div');
  form.replaceChildren(fields, button(page.texts.pay, pay, 'primary'));
  const card = elements.create('payment');
  card.on('loaderror', offerRetry);
  card.mount(fields);
}

await start();
