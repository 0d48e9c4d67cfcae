import { Button } from '@blueprintjs/core';
import { DocumentIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Chapter } from '#renderer/components/chapter.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { formatDate } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import type { Retraction } from '#shared/contract/dossier.ts';

/** One dated line of a dossier. */
export interface Line {
  readonly when: string;
  readonly heading: ReactNode;
  /** A warning, in a word or two. */
  readonly mark?: string | false;
  readonly notes: readonly ReactNode[];
  readonly document?: { readonly path: string; readonly name: string } | null;
  readonly retraction?: Retraction | null;
}

function Retracted({ retraction: { at, corrected, reason } }: { retraction: Retraction }): ReactNode {
  const { t } = useTranslation('dossier');
  const date = formatDate(at, useLanguage());
  return (
    <p>
      {t(corrected ? 'corrected' : 'withdrawn', { date })} {reason}
    </p>
  );
}

function Lines({ lines }: { lines: readonly Line[] }): ReactNode {
  const { t } = useTranslation('dossier');
  return (
    <ol className="dossier-lines plain-list">
      {lines.map(({ when, heading, mark, notes, document, retraction }, at) => (
        <li key={at}>
          <span className="muted">{when}</span>
          <div>
            <p>
              {retraction ? <del>{heading}</del> : heading}
              {mark && <strong className="dossier-mark">{mark}</strong>}
            </p>
            {notes.filter(Boolean).map((note, rank) => (
              <p key={rank} className="muted">
                {note}
              </p>
            ))}
            {retraction && <Retracted retraction={retraction} />}
          </div>
          {document && (
            <Button
              size="small"
              variant="minimal"
              icon={<DocumentIcon />}
              text="PDF"
              title={t('open')}
              aria-label={t('openOf', { name: `${document.name} (PDF)` })}
              onClick={() => void run('files.open', document).catch(toastFailure)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  readonly title: string;
  readonly lines: readonly Line[];
  /** Without a line, the chapter says so instead of being left out. */
  readonly expected?: boolean;
}

/** What stands, then what was corrected or withdrawn, folded away. */
export function Records({ title, lines, expected }: Props): ReactNode {
  const { t } = useTranslation('dossier');
  const standing = lines.filter(({ retraction }) => !retraction);
  const former = lines.filter(({ retraction }) => retraction);
  return (
    (expected || lines.length > 0) && (
      <Chapter title={title}>
        {standing.length > 0 ? <Lines lines={standing} /> : <p className="muted">{t('none')}</p>}
        {former.length > 0 && (
          <details className="dossier-history">
            <summary className="muted">{t('history', { count: former.length })}</summary>
            <Lines lines={former} />
          </details>
        )}
      </Chapter>
    )
  );
}
