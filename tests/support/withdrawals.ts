export const IBAN = 'DE89370400440532013000';

/** A member with a bank record, and the steps of a withdrawal. Amounts are in major units. */
export async function addWithdrawer(market, details = {}) {
  const member = await market.addMember(details);
  await member.call('profile.setBank', { account_owner: 'Test Member', iban: IBAN });
  const order = (amount) => ({ payment_method: 'bank', account: IBAN, amount });
  async function verified(amount) {
    await member.call('withdrawal.request', order(amount));
    await member.call('withdrawal.verify', { code: await member.smsCode() });
    return order(amount);
  }
  return {
    ...member,
    order,
    verified,
    withdraw: async (amount) => member.call('withdrawal.confirm', await verified(amount)),
  };
}
