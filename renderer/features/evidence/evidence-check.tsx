import './evidence.css';
import { Button, HTMLTable } from '@blueprintjs/core';
import { ArchiveIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { EnterSecret } from '#renderer/components/secret-forms.tsx';
import { Banner, FailureBanner, Loading } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { ARCHIVE_LIMITS } from '#shared/evidence/limits.ts';
import { needsPassphrase, reportOf } from '#shared/evidence/report.ts';
import type { Section } from '#shared/evidence/sections.ts';
import type { VerifiedEvidence } from '#shared/ipc/evidence.ts';
import { SaveVerifierButton } from './save-verifier.tsx';

function Body({ facts = [], table: [headers, ...rows] = [], paragraphs = [] }: Section): ReactNode {
  return (
    <>
      {(facts.length > 0 || headers) && (
        <HTMLTable compact>
          <tbody>
            {facts.map(([label, value]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{value}</td>
              </tr>
            ))}
            {headers && (
              <tr>
                {headers.map((header) => (
                  <th key={header} scope="col">
                    {header}
                  </th>
                ))}
              </tr>
            )}
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </HTMLTable>
      )}
      {paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </>
  );
}

function Report({ verdict, isKnownKey }: VerifiedEvidence): ReactNode {
  const { t } = useTranslation('evidence');
  const [headline, ...sections] = reportOf(verdict, useLanguage());
  return (
    <>
      {isKnownKey === false && <Banner intent="danger">{t('otherKey')}</Banner>}
      <div className={`evidence-verdict evidence-${verdict.outcome} stack`}>
        <h2 className="serif">{headline.heading}</h2>
        <Body {...headline} />
        {isKnownKey && <strong>{t('knownKey')}</strong>}
      </div>
      {sections.map((section) =>
        section.folded ? (
          <details key={section.heading}>
            <summary>{section.heading}</summary>
            <Body {...section} />
          </details>
        ) : (
          <Panel key={section.heading} title={section.heading}>
            <Body {...section} />
          </Panel>
        ),
      )}
    </>
  );
}

/** Two cells of a grid: where an archive is chosen, and its verdict. */
export function EvidenceCheck(): ReactNode {
  const { t } = useTranslation('evidence');
  const language = useLanguage();
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: (passphrase: string | undefined) => run('evidence.verify', { passphrase }),
    gcTime: 0,
  });
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (data) report.current?.scrollIntoView();
  }, [data]);
  return (
    <>
      <Panel title={t('source')}>
        <Button
          icon={<ArchiveIcon />}
          text={t('choose')}
          disabled={isPending}
          onClick={() => mutate(undefined)}
        />
        <p className="muted">{t('hint', { megabytes: ARCHIVE_LIMITS.megabytes })}</p>
        <SaveVerifierButton />
        <p className="muted">{t('verifierHint')}</p>
      </Panel>
      <div ref={report} className="evidence-report stack" aria-live="polite">
        {data && <p className="muted">{data.fileName}</p>}
        {isPending && <Loading />}
        {error && <FailureBanner failure={failureOf(error)} />}
        {data?.verdict.outcome === 'refused' && needsPassphrase(data.verdict) ? (
          <>
            <Banner intent="warning">{data.verdict.reason[language]}</Banner>
            <EnterSecret kind="passphrase" action={t('open')} onSubmit={async (secret) => mutate(secret)} />
          </>
        ) : (
          data && <Report {...data} />
        )}
      </div>
    </>
  );
}
