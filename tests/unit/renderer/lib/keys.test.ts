import { expect, test } from 'vitest';
import { isShortcut, keyCaps } from '#renderer/lib/keys.ts';

const press = (key, code, held = '') => ({
  key,
  code,
  ctrlKey: held.includes('ctrl'),
  metaKey: held.includes('meta'),
  altKey: held.includes('alt'),
  shiftKey: held.includes('shift'),
});

test('mod is Ctrl, except on a Mac', () => {
  const fires = (held) => [false, true].map((mac) => isShortcut('mod+k', press('k', 'KeyK', held), mac));
  expect(fires('ctrl')).toEqual([true, false]);
  expect(fires('meta')).toEqual([false, true]);
  for (const held of ['', 'ctrl shift', 'ctrl alt', 'ctrl meta']) expect(fires(held)).toEqual([false, false]);
});

test('shortcuts are the same on AZERTY', () => {
  expect(isShortcut('?', press('?', 'KeyM', 'shift'), false)).toBe(true);
  expect(isShortcut('a', press('a', 'KeyQ'), false)).toBe(true);
  expect(isShortcut('q', press('a', 'KeyQ'), false)).toBe(false);
  expect(isShortcut('1', press('&', 'Digit1'), false)).toBe(true);
  expect(isShortcut('1', press('1', 'Digit1', 'shift'), false)).toBe(true);
  expect(isShortcut('mod+[', press('[', 'Digit5', 'meta alt shift'), true)).toBe(true);
});

test('a letter ignores Caps Lock, but not Shift or Ctrl', () => {
  const fires = (held) => isShortcut('b', press('B', 'KeyB', held), false);
  expect(['', 'shift', 'ctrl'].map(fires)).toEqual([true, false, false]);
});

test('keys are named as the keyboard names them', () => {
  expect(keyCaps('mod+shift+h', 'fr', false)).toEqual(['Ctrl', 'Maj', 'H']);
  expect(keyCaps('mod+shift+h', 'en', true)).toEqual(['⌘', '⇧', 'H']);
  expect(keyCaps('alt+arrowleft', 'en', false)).toEqual(['Alt', '←']);
  expect(keyCaps('mod++', 'en', false)).toEqual(['Ctrl', '+']);
});
