import { expect, test } from 'vitest';
import { newsOfOffers } from '#shared/alerts/news-of-offer.ts';

test.for([
  ['OPEN', null, {}, ['offerOpened']],
  ['OPEN', {}, {}, ['offerOpened']],
  ['OPEN', { A: 'OPEN' }, {}, []],
  ['OPEN', {}, { vote: { accept: true } }, []],
  ['OPEN', {}, { voting_part: 0 }, []],
  ['REFUSED', null, {}, []],
  ['REFUSED', {}, {}, ['offerRefused']],
  ['ACCEPTED', { A: 'OPEN' }, {}, ['offerAccepted']],
  ['ACCEPTED', { A: 'ACCEPTED' }, {}, []],
  ['WITHDRAWN', { A: 'ACCEPTED' }, {}, ['offerWithdrawn']],
  ['SETTLED', { A: 'ACCEPTED' }, {}, []],
] as const)('%s, after %j, with %j, raises %j', ([state, known, own, kinds]) => {
  const offer = { offer_id: 'A', state, vote: null, voting_part: 5, ...own };
  expect(newsOfOffers([offer as never], known).map(({ news }) => news.kind)).toEqual(kinds);
});
