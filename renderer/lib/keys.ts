import type { Language, Text } from '#shared/text.ts';

/** What a shortcut needs of a keyboard event. */
export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
}

function parse(keys: string): { key: string; held: string[] } {
  const held = keys.toLowerCase().split(/\+(?!$)/);
  return { key: held.pop() ?? '', held };
}

/**
 * Whether a press is the shortcut `keys`, such as `b`, `?` or `mod+shift+h`; `mod` is ⌘ on a Mac and Ctrl
 * elsewhere. Keys are known by what they type, not by their place, so every layout has the same shortcuts.
 */
export function isShortcut(keys: string, press: KeyPress, mac: boolean): boolean {
  const { key, held } = parse(keys);
  const [mod, other] = mac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  // AZERTY's top row types digits only with Shift.
  const typed = press.key.toLowerCase() === key || press.code === `Digit${key}`;
  if (!typed || other || mod !== held.includes('mod')) return false;
  // A layout may need Shift for a digit or a sign, and a Mac's Option for a sign: `[` on AZERTY.
  const shiftIsFree = /^[^a-z]$/.test(key) && !held.includes('shift');
  const altIsFree = mac && /^[^a-z\d]$/.test(key) && !held.includes('alt');
  return (
    (shiftIsFree || press.shiftKey === held.includes('shift')) &&
    (altIsFree || press.altKey === held.includes('alt'))
  );
}

const signs: Readonly<Record<string, string>> = {
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
};
const macSigns: Readonly<Record<string, string>> = { mod: '⌘', alt: '⌥', shift: '⇧' };
const names: Readonly<Record<string, Text>> = {
  mod: { en: 'Ctrl', fr: 'Ctrl' },
  shift: { en: 'Shift', fr: 'Maj' },
  enter: { en: 'Enter', fr: 'Entrée' },
  escape: { en: 'Esc', fr: 'Échap' },
};

/** The keys of a shortcut, as this computer's keyboard names them. */
export function keyCaps(keys: string, language: Language, mac: boolean): string[] {
  const { key, held } = parse(keys);
  return [...held, key].map(
    (name) =>
      (mac ? macSigns[name] : undefined) ??
      signs[name] ??
      names[name]?.[language] ??
      name.charAt(0).toUpperCase() + name.slice(1),
  );
}
