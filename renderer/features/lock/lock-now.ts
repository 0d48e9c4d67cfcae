import { run } from '#renderer/lib/bridge.ts';
import { isMac } from '#renderer/lib/commands.ts';
import { isShortcut } from '#renderer/lib/keys.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import { menuKeys } from '#shared/ipc/desktop.ts';

export function lockNow(): void {
  run('lock.engage', {}).catch(toastFailure);
}

/** Unlike the other shortcuts, it works inside a dialog. */
export function onLockShortcut(event: KeyboardEvent): void {
  if (!event.key || !isShortcut(menuKeys('lock', isMac), event, isMac)) return;
  event.preventDefault();
  lockNow();
}
