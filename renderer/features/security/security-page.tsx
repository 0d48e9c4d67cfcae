import './security.css';
import { Button, Tag } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Cells, TableHead, type Column } from '#renderer/components/data-table.tsx';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useLogOut } from '#renderer/lib/log-out.ts';
import { refreshQueries, useApi } from '#renderer/lib/queries.ts';
import { useLanguage, useOffline } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { isAmong, unrecognised } from '#shared/contract/growth.ts';
import { signInMethod, type Security } from '#shared/contract/security.ts';
import { AuthenticatorSection } from './authenticator-section.tsx';

interface TableProps<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
}

function Table<Row>({ label, columns, rows }: TableProps<Row>): ReactNode {
  return (
    <div className="data-table security-table">
      <table aria-label={label}>
        <TableHead columns={columns} />
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <Cells columns={columns} row={row} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function usePlaceColumns(): Column<{ device_name: string | null; address: string }>[] {
  const { t } = useTranslation('security');
  return [
    { header: t('device'), cell: ({ device_name }) => device_name ?? t('unnamed') },
    { header: t('address'), cell: ({ address }) => <span className="figure">{address || '—'}</span> },
  ];
}

function Devices({ devices }: Pick<Security, 'devices'>): ReactNode {
  const { t } = useTranslation('security');
  const language = useLanguage();
  const offline = useOffline();
  const logOut = useLogOut();
  const place = usePlaceColumns();
  const signOut = useMutation({
    mutationFn: async (device_id: string | null) =>
      device_id === null ? api('security.signOutOthers', {}) : api('security.signOutDevice', { device_id }),
    onSuccess({ message }) {
      if (message) toast(message);
    },
    onError: toastFailure,
    onSettled: refreshQueries,
  });
  const disabled = offline || signOut.isPending;
  const columns: Column<Security['devices'][number]>[] = [
    ...place,
    { header: t('devices.since'), cell: (row) => formatDateTime(row.signed_in_at, language) },
    {
      header: t('devices.lastUsed'),
      cell: (row) =>
        row.current ? <Tag minimal>{t('devices.this')}</Tag> : formatDateTime(row.last_used_at, language),
    },
    {
      header: t('devices.logOut'),
      kind: 'action',
      cell: ({ current, device_id }) => (
        <Button
          size="small"
          text={t('devices.logOut')}
          disabled={disabled && !current}
          onClick={current ? logOut : () => signOut.mutate(device_id)}
        />
      ),
    },
  ];
  const all = devices.length > 1 && (
    <Button
      size="small"
      text={t('devices.logOutOthers')}
      disabled={disabled}
      onClick={() => signOut.mutate(null)}
    />
  );
  return (
    <Panel title={t('devices.title')} aside={all} flush>
      <Table label={t('devices.title')} columns={columns} rows={devices} />
    </Panel>
  );
}

function SignIns({ sign_ins }: Pick<Security, 'sign_ins'>): ReactNode {
  const { t } = useTranslation('security');
  const language = useLanguage();
  const columns: Column<Security['sign_ins'][number]>[] = [
    ...usePlaceColumns(),
    { header: t('logins.time'), cell: (row) => formatDateTime(row.t, language) },
    {
      header: t('logins.method'),
      cell: ({ method }) =>
        isAmong(signInMethod.options, method)
          ? t(`methods.${method}`)
          : unrecognised(method, 'other')[language],
    },
    {
      header: t('logins.result'),
      cell: ({ succeeded }) =>
        succeeded ? (
          t('logins.succeeded')
        ) : (
          <Tag minimal intent="warning">
            {t('logins.refused')}
          </Tag>
        ),
    },
  ];
  return (
    <Panel title={t('logins.title')} flush={sign_ins.length > 0}>
      {sign_ins.length > 0 ? (
        <Table label={t('logins.title')} columns={columns} rows={sign_ins} />
      ) : (
        <p className="muted">{t('logins.none')}</p>
      )}
    </Panel>
  );
}

export function SecurityPage(): ReactNode {
  const { t } = useTranslation('security');
  const security = useApi('security.overview', {});
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <QueryBoundary query={security}>
        {({ data }) => (
          <div className="stack">
            <AuthenticatorSection authenticator={data.authenticator} />
            <Devices devices={data.devices} />
            <SignIns sign_ins={data.sign_ins} />
          </div>
        )}
      </QueryBoundary>
    </>
  );
}
