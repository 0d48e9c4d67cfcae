import { Button } from '@blueprintjs/core';
import { ConfirmIcon, ErrorIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CommandResult } from '#shared/office/commands.ts';
import { RefusalBanner } from '../../components/reading.tsx';
import {
  Banner,
  Count,
  DataTable,
  Fact,
  Facts,
  Instant,
  PageHeader,
  Panel,
  StateMessage,
  useText,
} from '../../kit.ts';
import { runCommand } from '../../lib/commands.ts';
import { ShortfallBanner } from '../accounts/shortfall-banner.tsx';
import { texts } from './texts.ts';

function Report({ report, at }: { report: CommandResult<'audit'>; at: number }): ReactNode {
  const t = useText();
  const { ok, checks, entries, differences, shortfalls } = report;
  return (
    <>
      <Facts as="cards">
        <Fact label={t(texts.verdict)} note={<Instant value={new Date(at).toISOString()} />}>
          <span role="status" className={ok ? 'gain' : 'loss'}>
            {t(ok ? texts.passed : texts.failed)}
          </span>
        </Fact>
        <Fact label={t(texts.checks)}>
          <Count value={checks} />
        </Fact>
        <Fact label={t(texts.entries)}>
          <Count value={entries} />
        </Fact>
        <Fact label={t(texts.differences)}>
          <Count value={differences.length} />
        </Fact>
      </Facts>
      {shortfalls.map((shortfall) => (
        <ShortfallBanner key={shortfall.curr} {...shortfall} />
      ))}
      {differences.length > 0 && (
        <>
          <Banner intent="danger" icon={<ErrorIcon />}>
            {t(texts.whatNext)}
          </Banner>
          <Panel flush title={t(texts.differences)} aside={<span className="muted">{t(texts.units)}</span>}>
            <DataTable
              label={t(texts.differences)}
              rows={differences}
              rowKey={({ check, subject }) => `${check} ${subject}`}
              columns={[
                { header: t(texts.check), cell: ({ check, check_fr }) => t({ en: check, fr: check_fr }) },
                { header: t(texts.subject), cell: ({ subject }) => <code>{subject}</code> },
                {
                  header: t(texts.recorded),
                  kind: 'figure',
                  cell: ({ recorded }) => <Count value={recorded} />,
                },
                {
                  header: t(texts.expected),
                  kind: 'figure',
                  cell: ({ expected }) => <Count value={expected} />,
                },
              ]}
            />
          </Panel>
        </>
      )}
    </>
  );
}

/** It reads every entry, so it runs only when asked. */
export function AuditPage(): ReactNode {
  const t = useText();
  const audit = useMutation({ mutationFn: () => runCommand('audit', {}) });
  const report = audit.data?.result;
  const button = (
    <Button
      intent="primary"
      text={t(report ? texts.again : texts.run)}
      loading={audit.isPending}
      onClick={() => audit.mutate()}
    />
  );
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} aside={report && button} />
      <RefusalBanner error={audit.error} />
      {report ? (
        <Report report={report} at={audit.submittedAt} />
      ) : (
        <StateMessage icon={<ConfirmIcon />} title={t(texts.ready)} action={button}>
          {t(texts.readyHint)}
        </StateMessage>
      )}
    </>
  );
}
