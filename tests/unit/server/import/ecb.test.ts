import { expect, test } from 'vitest';
import { readEcbRates } from '#server/market/rates/ecb.ts';

const xml = `<?xml version="1.0"?><gesmes:Envelope xmlns:gesmes="urn:test"><Cube><Cube time='2026-05-28'>
<Cube currency="JPY" rate="185.24"/><Cube currency='USD' rate='1.005'/></Cube></Cube></gesmes:Envelope>`;

test.each([
  'Date,USD,JPY,\n2026-05-28,1.005,185.24,\n2026-05-27,N/A,185,\n',
  'Date, USD, JPY, \n28 May 2026, 1.005, 185.24, \n',
  'Cours\n\ndate;JPY;usd\n28/05/2026;185,24;1,005\n',
  'Date,USD\n5/28/2026 00:00,1.0050\n',
  'Date,USD\n2026-05-28,1.005E+00\n',
  'Date,USD\n2026-05-28,$1.005\n',
  xml,
])('reads %j exactly', (text) => {
  expect(readEcbRates(text)).toEqual([{ day: '2026-05-28', usd_per_euro: 1_005_000, made_up: 0 }]);
});

test.each([
  ['Date,JPY\n2026-05-28,185', /one column "USD"/],
  ['Date,USD\n2026-02-30,1.1', /Row 2, column "Date": "2026-02-30" is not a date/],
  ['Date,USD\n03/04/2026,1.1', /day first or month first/],
  ['Date,USD\n2026-05-28,11617', /Row 2, column "USD".*not a believable/],
  ['Date,USD\n2026-05-28,1.1234567', /at most 6 decimals/],
  ['Date,USD\n2026-05-28,1,16', /Row 2: it has 3 cells/],
  ['Date,USD,JPY\n2026-05-28,1.1', /Row 2: it has 2 cells/],
  ['Date,USD\n2026-05-28,1.1\n2026-05-28,1.2', /Row 3.*two different rates/],
  [xml.slice(0, -30), /XML is damaged/],
  ['<html><body>Not found</body></html>', /no ECB rate/],
])('refuses %j', (text, cause) => {
  expect(() => readEcbRates(text)).toThrow(cause);
});
