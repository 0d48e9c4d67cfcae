import type { ComponentType } from 'react';
import type { CommandName } from '#shared/office/commands.ts';
import type { ShownPainting } from '#shared/office/commands/paintings.ts';

export interface SectionProps {
  readonly painting: ShownPainting;
}

/** One panel of a painting's page. */
export interface PaintingSection {
  /** It is shown to the roles that may run this command. */
  readonly reads: CommandName;
  readonly Section: ComponentType<SectionProps>;
}
