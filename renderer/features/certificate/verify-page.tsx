import './certificate.css';
import { Button, FormGroup, TextArea } from '@blueprintjs/core';
import { DocumentOpenIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { FailureBanner, Loading } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { FILE_LIMITS, MAX_FILE_BYTES, MAX_PASTED_LENGTH } from '#shared/certificates/limits.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { VerifiedCertificate } from '#shared/ipc/certificates.ts';
import { EvidenceCheck } from '../evidence/index.ts';
import { Verdict } from './verdict.tsx';

async function verify(given: File | string): Promise<VerifiedCertificate> {
  if (typeof given === 'string') return run('certificate.verify', { text: given });
  if (given.size > MAX_FILE_BYTES) throw new Refusal('certificate_too_large', FILE_LIMITS);
  const content = await given.arrayBuffer().catch(() => {
    throw new Refusal('cannot_read', { file: given.name });
  });
  return run('certificate.verify', { file: new Uint8Array(content) });
}

export function VerifyPage(): ReactNode {
  const { t } = useTranslation('certificate');
  const chooser = useRef<HTMLInputElement>(null);
  const textId = useId();
  const [text, setText] = useState('');
  const check = useMutation({ mutationFn: verify, gcTime: 0 });
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <div className="certificate-check">
        <Panel title={t('source')}>
          <input
            ref={chooser}
            hidden
            type="file"
            accept=".pdf,.png,.jpg,.jpeg,.webp"
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) check.mutate(file);
              // The same file can then be chosen again.
              target.value = '';
            }}
          />
          <Button
            intent="primary"
            icon={<DocumentOpenIcon />}
            text={t('choose')}
            onClick={() => chooser.current?.click()}
          />
          <p className="muted">{t('fileHint', { megabytes: FILE_LIMITS.megabytes })}</p>
          <FormGroup label={t('paste')} labelFor={textId}>
            <TextArea
              id={textId}
              fill
              rows={6}
              spellCheck={false}
              maxLength={MAX_PASTED_LENGTH}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          </FormGroup>
          <Button text={t('verify')} disabled={text.trim() === ''} onClick={() => check.mutate(text)} />
        </Panel>
        <div className="stack" aria-live="polite">
          {check.variables instanceof File && <p className="muted">{check.variables.name}</p>}
          {check.isPending && <Loading />}
          {check.isError && <FailureBanner failure={failureOf(check.error)} />}
          {check.isSuccess && <Verdict certificate={check.data} />}
        </div>
        <EvidenceCheck />
      </div>
    </>
  );
}
