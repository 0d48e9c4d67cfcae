import { z } from 'zod';
import { nothing } from '../contract/route.ts';
import type { Text } from '../text.ts';
import { operation } from './operation.ts';

/** What both the window and the native menus offer. The window runs them, and listens for their keys. */
export const menuCommands = {
  palette: { title: { en: 'Search and commands', fr: 'Recherche et commandes' }, keys: 'mod+k' },
  shortcuts: { title: { en: 'Keyboard shortcuts', fr: 'Raccourcis clavier' }, keys: '?' },
  settings: { title: { en: 'Settings', fr: 'Réglages' }, keys: 'mod+,' },
  privacy: { title: { en: 'Hide my amounts', fr: 'Masquer mes montants' }, keys: 'mod+shift+h' },
  lock: { title: { en: 'Lock Cimaise', fr: 'Verrouiller Cimaise' }, keys: 'mod+shift+l' },
  back: { title: { en: 'Back', fr: 'Précédent' }, keys: 'alt+arrowleft', macKeys: 'mod+[' },
  forward: { title: { en: 'Forward', fr: 'Suivant' }, keys: 'alt+arrowright', macKeys: 'mod+]' },
  updates: { title: { en: 'Check for updates', fr: 'Rechercher des mises à jour' }, keys: '' },
} as const satisfies Record<string, { title: Text; keys: string; macKeys?: string }>;
export type MenuCommand = keyof typeof menuCommands;

export function menuKeys(id: MenuCommand, mac: boolean): string {
  const command = menuCommands[id];
  return mac && 'macKeys' in command ? command.macKeys : command.keys;
}

/** Each is an address, or null for the practice market. */
export interface MarketplaceChoice {
  readonly saved: string | null;
  /** What `CIMAISE_SERVER` names, if it is set: it wins over the saved choice. */
  readonly override: string | null;
}

export const MAX_ADDRESS_LENGTH = 300;

export const desktopOperations = {
  'settings.marketplace': operation(nothing).returns<MarketplaceChoice>(),
  /** Saves the choice for the next start, provided that a marketplace answers at the address. */
  'settings.chooseMarketplace': operation(
    z.object({ address: z.string().max(MAX_ADDRESS_LENGTH).nullable() }),
  ).returns<MarketplaceChoice>(),
  'settings.restart': operation(nothing).returns<null>(),
};
