import { randomUUID } from 'node:crypto';
import { routes } from '#shared/contract/routes.ts';
import { Refusal } from '#shared/failures/failure.ts';

export const PASSWORD = 'correct horse!';

/** A client of a real server. `send` gives the raw answer; `call` gives decoded data or throws its `Refusal`. */
export function apiClient(url, token?) {
  async function send(name, input = {}, headers = {}) {
    const route = routes[name];
    const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
    const path = route.path.replaceAll(/:(\w+)/g, (_, param) => {
      const value = encodeURIComponent(String(fields.get(param)));
      fields.delete(param);
      return value;
    });
    const query = new URLSearchParams([...fields].map(([field, value]) => [field, String(value)]));
    const isGet = route.method === 'GET';
    const response = await fetch(`${url}${path}${isGet ? `?${query.toString()}` : ''}`, {
      method: route.method,
      headers: {
        // A pooled connection would outlive a server that a test restarts.
        connection: 'close',
        ...(token && { authorization: `Bearer ${token}` }),
        ...(!isGet && { 'content-type': 'application/json' }),
        ...(route.idempotent && { 'idempotency-key': randomUUID() }),
        ...headers,
      },
      ...(!isGet && { body: JSON.stringify(Object.fromEntries(fields)) }),
    });
    const body: any = await response.json(); // oxlint-disable-line no-explicit-any
    if (body.status !== response.status)
      throw new Error(`HTTP ${response.status} carried status ${body.status}`);
    return body;
  }

  async function call(name, input = {}, headers = {}) {
    const answer = await send(name, input, headers);
    if (answer.status !== 200) throw new Refusal(answer);
    return routes[name].data.parse(answer.data);
  }

  return { send, call };
}

/** The code in the newest message to an address or number. */
export async function latestCode(url, to) {
  const [message] = await apiClient(url).call('practice.inbox', { to });
  return /\b\d{6}\b/.exec(message.text)?.[0];
}

/** Any code but the right one. */
export function wrongCode(code) {
  return code === '000000' ? '000001' : '000000';
}

let registered = 0;

/** A valid registration form for a new address and phone number. */
export function registrationForm(changes = {}) {
  registered += 1;
  return {
    first_name: 'Test',
    last_name: 'Member',
    email: `member-${randomUUID().slice(0, 8)}@example.test`,
    password: PASSWORD,
    password_confirmation: PASSWORD,
    country: 'FR',
    birth_date: '1985-04-12',
    country_code: '+33',
    number: `63998${String(5000 + registered)}`,
    slug: 'fr',
    lang: 'en',
    accept_terms: true,
    accept_privacy: true,
    ...changes,
  };
}

/** A signed-in member of a practice server, with a client of their own. */
export function memberClient(url, session, { email, phone }) {
  const client = apiClient(url, session.access_token);
  const smsCode = () => latestCode(url, phone);
  const reserve = (painting_id, total_part, more = {}) =>
    client.call('purchase.reserve', { painting_id, total_part, payment_method: 'smart_amount', ...more });
  return {
    ...client,
    id: session.member_id,
    email,
    phone,
    password: PASSWORD,
    session,
    smsCode,
    reserve,
    async buy(paintingId, parts, more = {}) {
      const { reference_id } = await reserve(paintingId, parts, more);
      return client.call('purchase.confirm', { reference_id, code: await smsCode() });
    },
    /** `price` is in major units of the listing currency. */
    sell: (painting_id, total_part, price?) => client.call('order.sell', { painting_id, total_part, price }),
    async bid(painting_id, total_part, price, more = {}) {
      const order = { painting_id, total_part, price, ...more };
      await client.call('order.bidCode', order);
      return client.call('order.bid', { ...order, code: await smsCode() });
    },
    /** The cents that can be spent. */
    wallet: async () => (await client.call('account.profile')).wallet_amount.cents,
  };
}

/** Registers on a practice server as a person would, and verifies the e-mail address and the phone. */
export async function registerMember(url, changes = {}) {
  const form = registrationForm(changes);
  const session = await apiClient(url).call('account.register', form);
  const member = memberClient(url, session, { email: form.email, phone: form.country_code + form.number });
  await member.call('account.verifyEmail', { code: await latestCode(url, form.email) });
  await member.call('account.verifyPhone', { ...form, verification_code: await member.smsCode() });
  return member;
}
