import { expect, test } from 'vitest';
import { findResetToken, pathOfLink, resetLink } from '#shared/rules/reset-link.ts';

const token = '0123456789abcdef'.repeat(3);
const link = resetLink(token);

test.for([
  ` ${token.toUpperCase()}\n`,
  `<${link}>`,
  `Open ${link.slice(0, 40)}\r\n${link.slice(40)}\n\nFace à…`,
])('the token is found in %j', (pasted) => expect(findResetToken(pasted)).toBe(token));

test('a cut link holds no token', () => expect(findResetToken(link.slice(0, -1))).toBeUndefined());

test('only a reset link leads anywhere', () => {
  expect([link, `${link}/`].map((each) => pathOfLink(each))).toEqual(
    Array(2).fill(`/reset-password/${token}`),
  );
  const others = [
    'cimaise://buy',
    'cimaise://reset-password/',
    'cimaise://reset-password/../buy',
    `${link}?next=/buy`,
    `x${link}`,
  ];
  expect(others.filter((each) => pathOfLink(each))).toEqual([]);
});
