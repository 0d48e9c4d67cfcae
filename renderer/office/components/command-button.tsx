import { Button, type ButtonProps } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { commands, type CommandName, type CommandResult } from '#shared/office/commands.ts';
import { createStore, useStore } from '../../lib/store.ts';
import type { Given } from '../lib/commands.ts';
import { useText } from '../lib/language.ts';
import { useMay } from '../lib/session.ts';
import { CommandDialog, type Asking } from './command-dialog.tsx';

type AskingFor<Name extends CommandName> = Asking<Given<Name>, CommandResult<Name>>;

/** Held outside the button, whose row often goes once the command is done. */
const opened = createStore<{ name: CommandName; asking: Asking } | null>(null);

function openCommand<Name extends CommandName>(name: Name, asking: AskingFor<Name> = {}): void {
  opened.set({ name, asking: asking as Asking });
}

/** The frame renders it once. */
export function OpenedCommand(): ReactNode {
  const command = useStore(opened);
  return command && <CommandDialog key={command.name} {...command} onClose={() => opened.set(null)} />;
}

type Looks = Pick<ButtonProps, 'text' | 'icon' | 'intent' | 'size' | 'variant' | 'disabled'> & {
  readonly 'aria-label'?: string;
};

/** Opens a command's dialog. Roles that may not run it see nothing. */
export function CommandButton<Name extends CommandName>({
  name,
  text,
  icon,
  intent,
  size,
  variant,
  disabled,
  'aria-label': label,
  ...asking
}: { readonly name: Name } & Looks & AskingFor<Name>): ReactNode {
  const t = useText();
  return (
    useMay()(name) && (
      <Button
        {...{ icon, intent, size, variant, disabled }}
        aria-label={label}
        text={text ?? asking.title ?? t(commands[name].title)}
        onClick={() => openCommand(name, asking)}
      />
    )
  );
}
