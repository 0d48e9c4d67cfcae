import { Button } from '@blueprintjs/core';
import { ShareIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '#renderer/lib/bridge.ts';
import { useCommands } from '#renderer/lib/commands.ts';
import { textOf } from '#renderer/lib/feature.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import type { Screen } from '#shared/screener/screen.ts';
import { texts } from './texts.ts';

interface Props {
  readonly view: 'workspace' | 'chart' | 'screener';
  readonly page: string;
  readonly screen?: Screen;
}

/** Opens a view in a window of its own. The palette offers the same while the button is on screen. */
export function NewWindowButton({ view, page, screen }: Props): ReactNode {
  const { t } = useTranslation('windows');
  const open = (): void => void run('windows.open', { page, screen }).catch(toastFailure);
  useCommands([{ id: `windows.${view}`, title: textOf(texts, view), run: open }]);
  return (
    <Button
      variant="minimal"
      size={view === 'chart' ? 'small' : 'medium'}
      icon={<ShareIcon />}
      title={t(view)}
      aria-label={t(view)}
      onClick={open}
    />
  );
}
