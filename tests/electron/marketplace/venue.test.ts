import { expect, test } from 'vitest';
import { hostedVenue } from '#electron/marketplace/venue.ts';

// Locating a hosted marketplace only reads its address: nothing here connects.
const locate = (address: string) => hostedVenue(address).locate({ progress() {}, crashed() {} });

test.each([
  [' HTTPS://Market.example/ ', 'https://market.example'],
  ['market.example:8443', 'https://market.example:8443'],
  ['http://localhost:4000', 'http://localhost:4000'],
  ['http://127.0.0.1:4000/', 'http://127.0.0.1:4000'],
  ['http://[::1]:4000', 'http://[::1]:4000'],
])('%s is %s', async (address, origin) => {
  expect(await locate(address)).toEqual({ origin });
});

test.each([
  ['http://market.example', 'insecure_address'],
  ['http://127.0.0.1.example', 'insecure_address'],
  ['ftp://market.example', 'bad_address'],
  ['https://market.example/api', 'bad_address'],
  ['https://name@market.example', 'bad_address'],
  ['not an address', 'bad_address'],
])('%s is refused as %s', async (address, code) => {
  await expect(locate(address)).rejects.toMatchObject({ failure: { code } });
});
