import { useEffect, useLayoutEffect, useRef } from 'react';
import type { Text } from '#shared/text.ts';
import { isShortcut } from './keys.ts';
import { createStore, useStore } from './store.ts';

export interface Command {
  readonly id: string;
  readonly title: Text;
  /** Its shortcut: `b`, `?`, `mod+k`, `alt+arrowleft`. */
  readonly keys?: string;
  /** Lets a shortcut that neither types nor edits work from inside a field. */
  readonly inFields?: boolean;
  readonly run: () => void;
}

export const isMac = navigator.userAgent.includes('Macintosh');

const registered = createStore<readonly Command[]>([]);

/** While the component is mounted, these are in the palette and the help sheet, and their keys work. */
export function useCommands(commands: readonly Command[]): void {
  const latest = useRef(commands);
  // Before the paint, so that a key acts on what is on screen.
  useLayoutEffect(() => {
    latest.current = commands;
  });
  // Callers need not memoise: the registry changes only when what it shows does.
  const shown = JSON.stringify(commands);
  useEffect(() => {
    const own = latest.current.map((command) => ({
      ...command,
      run: () => latest.current.find(({ id }) => id === command.id)?.run(),
    }));
    registered.set([...registered.get(), ...own]);
    return () => registered.set(registered.get().filter((command) => !own.includes(command)));
  }, [shown]);
}

export function useRegisteredCommands(): readonly Command[] {
  return useStore(registered);
}

/** A dialog holds something that the member has not finished, so nothing may lead away from under it. */
export function dialogIsOpen(): boolean {
  const open = '.bp6-overlay-open :is([role=dialog], [role=alertdialog], .bp6-drawer), dialog[open]';
  return document.querySelector(open) !== null;
}

function isField(target: EventTarget | null): boolean {
  const fields = 'textarea, select, input:not([type=checkbox], [type=radio], [type=button])';
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(fields));
}

/** For the native menus and the mouse's buttons. */
export function runCommand(id: string): void {
  if (dialogIsOpen()) return;
  const command = registered.get().findLast((each) => each.id === id);
  command?.run();
}

/** Runs the command, if any, whose shortcut was pressed. */
export function runShortcut(event: KeyboardEvent): void {
  // A field's autofill sends a keydown without a key.
  if (!event.key || event.defaultPrevented || event.repeat || event.isComposing) return;
  const command = registered.get().findLast(({ keys }) => keys && isShortcut(keys, event, isMac));
  if (!command || (isField(event.target) && !command.inFields) || dialogIsOpen()) return;
  event.preventDefault();
  command.run();
}
