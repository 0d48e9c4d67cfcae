import './register.css';
import { Button } from '@blueprintjs/core';
import { WarningSignIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Count } from '#renderer/components/figures.tsx';
import { Fact, Facts, PageHeader, Panel } from '#renderer/components/layout.tsx';
import { Banner, FailureBanner, QueryBoundary } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import type { CheckedWork, CheckOutcome, RegisterView } from '#shared/ipc/register.ts';
import { SaveEvidenceButton } from '../evidence/save-evidence.tsx';
import { Alarms, Restore, useSaving } from './findings.tsx';
import { isOverdue, useRegister, useTitleOf } from './use-register.ts';
import { Summary } from './words.tsx';

export function RegisterPage(): ReactNode {
  const { t } = useTranslation('register');
  const copy = useOpenCopy();
  const check = useMutation({ mutationFn: () => run('register.check', {}), onError: toastFailure });
  const tools = (
    <div className="register-tools">
      {!copy && <Button text={t('check')} loading={check.isPending} onClick={() => check.mutate()} />}
      <SaveEvidenceButton />
    </div>
  );
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} aside={tools} />
      <QueryBoundary query={useRegister()}>{(view) => <Register view={view} />}</QueryBoundary>
    </>
  );
}

function Register({ view }: { view: RegisterView }): ReactNode {
  const { t } = useTranslation('register');
  const { last, alarms, restores } = view;
  return (
    <>
      <Alarms view={view} />
      {last?.trouble && (
        <Banner intent="warning" icon={<WarningSignIcon />}>
          {t(`troubles.${last.trouble}`)}
        </Banner>
      )}
      {!last?.trouble && alarms.length === 0 && (
        <p role="status">
          <Summary view={view} />
        </p>
      )}
      {restores.map((restore, place) => <Restore key={place} view={view} restore={restore} />).toReversed()}
      {last && <Works view={view} last={last} />}
      {view.fingerprint !== null && <Comparing view={view} />}
    </>
  );
}

function Works({ view, last }: { view: RegisterView; last: CheckOutcome }): ReactNode {
  const { t } = useTranslation('register');
  const [language, titleOf] = [useLanguage(), useTitleOf(view)];
  if (last.works.length === 0) return null;
  function stateOf(work: CheckedWork): ReactNode {
    if (isOverdue(work, last.at)) return <strong className="register-overdue">{t('works.overdue')}</strong>;
    return t(work.dueAt === null ? 'works.sealed' : 'works.awaiting');
  }
  const columns: Column<CheckedWork>[] = [
    { header: t('works.work'), cell: ({ painting }) => <span className="serif">{titleOf(painting)}</span> },
    { header: t('works.held'), kind: 'figure', cell: ({ held }) => <Count own value={held} /> },
    { header: t('works.line'), kind: 'figure', cell: ({ sealed }) => <Count own value={sealed} /> },
    {
      header: t('works.sealedAt'),
      cell: ({ sealedAt }) => (sealedAt === null ? t('works.never') : formatDateTime(sealedAt, language)),
    },
    { header: t('works.state'), cell: stateOf },
  ];
  const title = t('works.title', { time: formatDateTime(last.at, language) });
  return (
    <Panel title={title} flush>
      <DataTable label={title} columns={columns} rows={last.works} rowKey={({ painting }) => painting} />
    </Panel>
  );
}

function Comparing({ view: { fingerprint, last, years } }: { view: RegisterView }): ReactNode {
  const { t } = useTranslation('register');
  const [member, copy, follow] = [useMember(), useOpenCopy(), useSaving()];
  const comparing = useMutation({ mutationFn: () => run('register.compare', {}) });
  return (
    <Panel title={t('compare.title')}>
      <Facts>
        <Fact label={t('fingerprint')}>
          <code>{fingerprint}</code>
        </Fact>
        {last?.email && last.email !== member?.email && <Fact label={t('registeredAs')}>{last.email}</Fact>}
        {years.length > 0 && <Fact label={t('years')}>{years.join(', ')}</Fact>}
      </Facts>
      <p className="muted">{t('compare.why')}</p>
      <div className="register-tools">
        <Button text={t('compare.save')} onClick={() => follow(run('register.saveCheckpoint', {}))} />
        {!copy && (
          <Button text={t('compare.open')} loading={comparing.isPending} onClick={() => comparing.mutate()} />
        )}
      </div>
      <FailureBanner failure={comparing.error && failureOf(comparing.error)} />
      {comparing.data && <p role="status">{t(`compare.${comparing.data}`)}</p>}
    </Panel>
  );
}
