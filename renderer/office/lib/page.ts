import type { ComponentType } from 'react';
import type { CommandName } from '#shared/office/commands.ts';
import type { Text } from '#shared/text.ts';

export type Section = 'today' | 'money' | 'market' | 'house';

/** A screen of the back office. The router and the menu derive from these. */
export interface OfficePage {
  /** Under `/office`, as react-router reads it: `/members/:id`. */
  readonly path: string;
  readonly title: Text;
  /** The page's main reading command. The page is open to the roles that may run it. */
  readonly reads: CommandName;
  readonly load: () => Promise<ComponentType>;
  /** Its place in the menu. Leave gaps between ranks. */
  readonly menu?: { readonly section: Section; readonly rank: number; readonly icon: ComponentType };
  /** Where the back link leads, for a screen that is a step down from another. */
  readonly parent?: string;
}
