import { expect, test } from 'vitest';
import { readDay, writeDay } from '#renderer/lib/typed-day.ts';

test.for([
  '04/05/2026',
  ' 4/5/2026 ',
  '4.5.2026',
  '04-05-2026',
  '4 5 2026',
  '04052026',
  '2026-05-04',
  '2026/5/4',
  '０４/０５/２０２６',
])('“%s” is the fourth of May', (typed) => expect(readDay(typed)).toBe('2026-05-04'));

test.for(['', '04/05', '04/05/26', '04/05/0202', '31/04/2026', '29/02/2026', '12/31/2026', 'tomorrow'])(
  '“%s” is no day',
  (typed) => expect(readDay(typed)).toBeUndefined(),
);

test('a day is written day first', () => {
  expect([writeDay('2024-02-29'), writeDay('')]).toEqual(['29/02/2024', '']);
});
