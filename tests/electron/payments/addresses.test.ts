import { expect, test } from 'vitest';
import { isPaymentPage, mayLoad } from '#electron/payments/addresses.ts';

const [hosted, local] = ['https://market.example', 'http://127.0.0.1:4000'];

test.each([
  [`${hosted}/pay/abc`, hosted, true],
  [`${local}/pay/abc`, local, true],
  [`${hosted}/pay/../user/profile`, hosted, false],
  [`${hosted}.other.example/pay/abc`, hosted, false],
  ['http://127.0.0.1:4001/pay/abc', local, false],
  ['http://market.example/pay/abc', 'http://market.example', false],
  ['app://cimaise/pay/abc', hosted, false],
  ['not an address', hosted, false],
])('%s is a payment page of %s: %s', (url, origin, expected) => {
  expect(isPaymentPage(url, origin)).toBe(expected);
});

test.each([
  ['https://bank.example/challenge', hosted, true],
  ['about:srcdoc', hosted, true],
  [`${local}/pay/status`, local, true],
  [`${local}/pay/status`, hosted, false],
  ['http://bank.example/challenge', hosted, false],
  ['app://cimaise/', local, false],
  ['file:///page.html', local, false],
])('%s may be loaded by the page of %s: %s', (url, origin, expected) => {
  expect(mayLoad(url, origin)).toBe(expected);
});
