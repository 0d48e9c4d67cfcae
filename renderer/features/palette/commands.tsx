import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { run } from '#renderer/lib/bridge.ts';
import {
  dialogIsOpen,
  isMac,
  runCommand,
  runShortcut,
  useCommands,
  type Command,
} from '#renderer/lib/commands.ts';
import { useAvailable, useOpenCopy } from '#renderer/lib/copy.ts';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { useLogOut } from '#renderer/lib/log-out.ts';
import { SETTINGS_PATH } from '#renderer/lib/paths.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useMember, useTerminal } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { menuCommands, menuKeys, type MenuCommand } from '#shared/ipc/desktop.ts';
import { closeCopy, texts as copyTexts } from '../copies/index.ts';
import { lockNow, onLockShortcut } from '../lock/index.ts';
import { useKeptCatalogue } from './catalogue.ts';
import { HelpSheet } from './help-sheet.tsx';
import { Palette } from './palette.tsx';
import { texts } from './texts.ts';

const mouseButtons: Readonly<Record<number, MenuCommand>> = { 3: 'back', 4: 'forward' };

function onMouseUp(event: MouseEvent): void {
  const command = mouseButtons[event.button];
  if (!command) return;
  event.preventDefault();
  runCommand(command);
}

/** Listens to the keyboard, the mouse's side buttons and the native menus. */
function useTriggers(): void {
  const navigate = useNavigate();
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', onLockShortcut, { signal: listening.signal, capture: true });
    addEventListener('keydown', runShortcut, { signal: listening.signal });
    addEventListener('mouseup', onMouseUp, { signal: listening.signal });
    const stop = window.cimaise.on('command', (command) => {
      if ('id' in command) runCommand(command.id);
      else if (!dialogIsOpen()) void navigate(command.page, { state: { paintingId: command.paintingId } });
    });
    return () => {
      listening.abort();
      stop();
    };
  }, [navigate]);
}

function inMenus(id: MenuCommand, work: () => void): Command {
  return { id, title: menuCommands[id].title, keys: menuKeys(id, isMac), run: work };
}

function action(id: keyof typeof texts.en, work: () => void): Command {
  return { id, title: textOf(texts, id), run: work };
}

function sync(): void {
  run('books.sync', {}).then(() => toast(textOf(texts, 'synced')), toastFailure);
}

/** The commands of every page, with the palette and the help sheet that list them. */
export function Commands({ pages }: { pages: readonly Page[] }): ReactNode {
  const navigate = useNavigate();
  const logOut = useLogOut();
  const member = useMember();
  const copy = useOpenCopy();
  const available = useAvailable();
  const { language, theme, privacy } = useTerminal((state) => state.preferences);
  const [open, setOpen] = useState<'palette' | 'help'>();
  useTriggers();
  useKeptCatalogue();
  useCommands([
    { ...inMenus('palette', () => setOpen('palette')), inFields: true },
    inMenus('shortcuts', () => setOpen('help')),
    {
      ...inMenus('privacy', () => updatePreferences({ privacy: !privacy })),
      ...(privacy && { title: textOf(texts, 'showAmounts') }),
    },
    inMenus('settings', () => void navigate(SETTINGS_PATH)),
    inMenus('back', () => void navigate(-1)),
    inMenus('forward', () => void navigate(1)),
    action('otherLanguage', () => updatePreferences({ language: language === 'en' ? 'fr' : 'en' })),
    ...(['dark', 'light', 'system'] as const)
      .filter((each) => each !== theme)
      .map((each) => action(each, () => updatePreferences({ theme: each }))),
    ...(member && !copy ? [action('sync', sync), action('logOut', logOut)] : []),
    ...(member ? [inMenus('lock', lockNow)] : []),
    ...(copy ? [{ id: 'closeCopy', title: textOf(copyTexts, 'close'), run: closeCopy }] : []),
  ]);
  // Each closes only itself: the palette can open the help sheet.
  const close = (which: typeof open) => () => setOpen((now) => (now === which ? undefined : now));
  if (open === 'palette') return <Palette pages={pages.filter(available)} onClose={close('palette')} />;
  return open === 'help' && <HelpSheet onClose={close('help')} />;
}
