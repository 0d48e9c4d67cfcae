import { expect, test } from 'vitest';
import { isFailedList } from '#renderer/lib/queries.ts';
import { Refusal } from '#shared/failures/failure.ts';

test('a list that the server fails to send is worth a toast; the ticker and an outage are not', () => {
  const list = ['api', 'paintings.list', { limit: 6, offset: 0 }];
  expect(isFailedList(new Refusal('internal'), list)).toBe(true);
  expect(isFailedList(new Refusal('offline'), list)).toBe(false);
  expect(isFailedList(new Refusal('internal'), ['api', 'artists.ticker', {}])).toBe(false);
});
