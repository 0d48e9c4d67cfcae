import './gifts.css';
import { Button } from '@blueprintjs/core';
import { DocumentIcon, GiftBoxIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { formatDate, formatDateTime } from '#renderer/lib/format.ts';
import { MEMBER_PAINTING_PATH, PORTFOLIO_PATH } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { usePaging } from '#renderer/lib/use-paging.ts';
import type { Gift } from '#shared/contract/gifts.ts';
import { giftStateLabels, giftStates } from '#shared/gifts.ts';
import { CertificateButton } from '../certificate/index.ts';
import { DecisionDialog, type Decision } from './decision-dialog.tsx';

function DeedButton({ reference }: { reference: string }): ReactNode {
  const { t } = useTranslation('gifts');
  const save = useMutation({
    mutationFn: () => run('certificate.saveDeed', { reference_id: reference }),
    onSuccess(saved) {
      if (!saved) return;
      const told = { file: saved.fileName, texts: saved.unprintable.join(', ') };
      toast(t(told.texts ? 'savedWithGaps' : 'saved', told), told.texts ? 'warning' : 'success');
    },
    onError: toastFailure,
  });
  return (
    <Button
      size="small"
      icon={<DocumentIcon />}
      text={t('deed')}
      aria-label={t('saveDeed', { reference })}
      loading={save.isPending}
      onClick={() => save.mutate()}
    />
  );
}

function Actions({ gift, onDecide }: { gift: Gift; onDecide: (decision: Decision) => void }): ReactNode {
  const { t } = useTranslation('gifts');
  const choices = gift.outgoing ? (['cancel'] as const) : (['decline', 'accept'] as const);
  return (
    <span className="gift-actions">
      {gift.state === 'PENDING' &&
        choices.map((choice) => (
          <Button
            key={choice}
            size="small"
            intent={choice === 'accept' ? 'primary' : 'none'}
            text={t(choice)}
            onClick={() => onDecide({ gift, choice })}
          />
        ))}
      {gift.state === 'ACCEPTED' && <DeedButton reference={gift.reference_id} />}
      {gift.state === 'ACCEPTED' && !gift.outgoing && <CertificateButton reference={gift.reference_id} />}
    </span>
  );
}

export function GiftsPage(): ReactNode {
  const { t } = useTranslation(['gifts', 'common']);
  const language = useLanguage();
  const paging = usePaging('gifts', 12);
  const query = useApi('gifts.list', paging.range, { keepPrevious: true });
  const [decision, setDecision] = useState<Decision | null>(null);
  const columns: Column<Gift>[] = [
    {
      header: t('common:work'),
      cell: ({ painting_id, painting_title }) => (
        <Link className="gift-words serif" to={MEMBER_PAINTING_PATH} state={{ paintingId: painting_id }}>
          {painting_title[language]}
        </Link>
      ),
      note: ({ reference_id }) => reference_id,
    },
    {
      header: t('gift'),
      cell: ({ outgoing, from, to }) => (
        <span className="gift-words">{outgoing ? t('sentTo', { name: to }) : t('from', { name: from })}</span>
      ),
      note: ({ message }) => message && <span className="gift-words gift-message">{message}</span>,
    },
    {
      header: t('parts'),
      kind: 'figure',
      cell: ({ total_part }) => <Count own value={total_part} />,
      note: ({ declared_value }) => declared_value && <Amount own value={declared_value} />,
    },
    {
      header: t('state'),
      cell({ state }) {
        const known = giftStates.find((each) => each === state);
        return known ? giftStateLabels[known][language] : '—';
      },
      note: ({ state, expires_at, t: offeredAt }) => (
        <span className="gift-words">
          {state === 'PENDING'
            ? t('until', { time: formatDateTime(expires_at, language) })
            : formatDate(offeredAt, language)}
        </span>
      ),
    },
    { header: t('actions'), kind: 'action', cell: (gift) => <Actions gift={gift} onDecide={setDecision} /> },
  ];
  const empty = (
    <StateMessage
      icon={<GiftBoxIcon />}
      title={t('empty')}
      action={<LinkButton to={PORTFOLIO_PATH} text={t('portfolio')} />}
    >
      {t('emptyBody')}
    </StateMessage>
  );
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <QueryBoundary query={query} empty={({ data }) => data.total === 0 && empty}>
        {({ data }) => (
          <Panel title={t('all')} flush>
            <DataTable
              label={t('title')}
              columns={columns}
              rows={data.gifts}
              rowKey={({ reference_id }) => reference_id}
              total={data.total}
              paging={paging}
            />
          </Panel>
        )}
      </QueryBoundary>
      {decision && <DecisionDialog {...decision} onClose={() => setDecision(null)} />}
    </>
  );
}
