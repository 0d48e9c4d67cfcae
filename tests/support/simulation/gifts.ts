import { converts } from './prices.ts';

/** Its history has no card payment and no day that passes: `gifts.test.ts` has those rules. */
export function giftOperations({ market, model, dice, pick, agree, command }) {
  function broken(painting, members, more) {
    const rules = {
      market_halted: model.halted,
      painting_halted: painting.halted,
      stale_rate: model.stale && members.some((member) => converts(member, painting)),
      in_debt: members[0].owed > 0,
      ...more,
    };
    const codes = Object.keys(rules).filter((code) => rules[code]);
    return codes.length > 0 ? codes : undefined;
  }

  function close(gift, to) {
    model.gifts = model.gifts.filter((each) => each !== gift);
    to.parts[gift.painting.id] += gift.parts;
    return gift;
  }

  return {
    async give() {
      const [painting, parts] = [pick(model.paintings), 1 + dice.below(4)];
      const giver = pick(model.members.filter((each) => each.parts[painting.id] > 0)) ?? pick(model.members);
      const recipient = pick(model.members.filter((each) => each !== giver));
      const refused = broken(painting, [giver], { gift_parts_not_free: parts > giver.parts[painting.id] });
      const order = { painting_id: painting.id, total_part: parts, to: recipient.client.email };
      if (!agree('gifts.code', await giver.client.send('gifts.code', order), refused)) return;
      const code = await market.smsCode(giver.client, 'gift');
      await command(giver, 'gifts.give', { ...order, code }, () => {
        giver.parts[painting.id] -= parts;
        model.gifts.push({ giver, recipient, painting, parts });
        return model.gifts.at(-1);
      });
    },

    async decideGift() {
      const gift = pick(model.gifts);
      if (!gift) return;
      const { giver, recipient, painting, reference_id } = gift;
      const choice = pick(['accept', 'accept', 'accept', 'decline', 'cancel']);
      await command(choice === 'cancel' ? giver : recipient, `gifts.${choice}`, { reference_id }, () =>
        choice === 'accept'
          ? (broken(painting, [recipient, giver], { gift_blocked: giver.owed > 0 }) ?? close(gift, recipient))
          : close(gift, giver),
      );
    },
  };
}
