import { Button } from '@blueprintjs/core';
import { ErrorIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { Fact, Facts, Panel } from '#renderer/components/layout.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useAccountCurrency, useLanguage } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import type { RegisterView, ShownRestore } from '#shared/ipc/register.ts';
import { money } from '#shared/money/money.ts';
import { useTitleOf } from './use-register.ts';
import { AlarmWords } from './words.tsx';

/** Tells the member how a save ended. */
export function useSaving(): (saving: Promise<{ fileName: string } | null>) => void {
  const { t } = useTranslation('register');
  return (saving) =>
    void saving.then((saved) => saved && toast(t('saved', { file: saved.fileName })), toastFailure);
}

export function Alarms({ view }: { view: RegisterView }): ReactNode {
  const { t } = useTranslation('register');
  const [language, follow] = [useLanguage(), useSaving()];
  if (view.alarms.length === 0) return null;
  const banners = view.alarms.map((alarm, place) => (
    <Banner
      key={place}
      intent="danger"
      icon={<ErrorIcon />}
      action={
        <Button text={t('savePair')} onClick={() => follow(run('register.savePair', { alarm: place }))} />
      }
    >
      <AlarmWords view={view} alarm={alarm} />{' '}
      {t('foundAt', { time: formatDateTime(alarm.foundAt, language) })}
    </Banner>
  ));
  return (
    <Panel title={t('contradictions')}>
      {banners.toReversed()}
      <p className="muted">{t('whatToDo')}</p>
    </Panel>
  );
}

export function Restore({ view, restore }: { view: RegisterView; restore: ShownRestore }): ReactNode {
  const { t } = useTranslation(['register', 'common']);
  const [language, currency, titleOf, copy] = [
    useLanguage(),
    useAccountCurrency(),
    useTitleOf(view),
    useOpenCopy(),
  ];
  const { foundAt, declared, parts, cents, read } = restore;
  const isUnchanged = parts.length === 0 && !cents;
  const markRead = (): void => void run('register.markRestoresRead', {}).catch(toastFailure);
  return (
    <Panel
      title={t('restore.title', { time: formatDateTime(foundAt, language) })}
      aside={!read && !copy && <Button size="small" text={t('restore.read')} onClick={markRead} />}
    >
      <p>
        {t(declared ? 'restore.declared' : 'restore.undeclared')}{' '}
        {t(isUnchanged ? 'restore.unchanged' : 'restore.changed')}
      </p>
      {!isUnchanged && (
        <Facts>
          {parts.map(({ painting, before, after }) => (
            <Fact key={painting} label={t('restore.parts', { work: titleOf(painting) })}>
              <Count own value={before} /> → <Count own value={after} />
            </Fact>
          ))}
          {cents && (
            <Fact label={t('common:wallet')}>
              <Amount own value={money(cents.before, currency)} /> →{' '}
              <Amount own value={money(cents.after, currency)} />
            </Fact>
          )}
        </Facts>
      )}
    </Panel>
  );
}
