import { Button } from '@blueprintjs/core';
import { ImportIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '#renderer/lib/bridge.ts';
import { formatDay } from '#renderer/lib/format.ts';
import { queryClient } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import type { SeriesAnswers, SeriesQuestion } from '#shared/ipc/returns.ts';
import { spanText } from './days.ts';
import { IMPORTED_KEY } from './use-benchmarks.ts';

/** The button that imports a series, and in its place the questions that the file raises. */
export function ImportSeries(): ReactNode {
  const { t } = useTranslation('returns');
  const language = useLanguage();
  const [asked, setAsked] = useState<SeriesQuestion & { answers: SeriesAnswers }>();

  async function read(answers?: SeriesAnswers): Promise<void> {
    setAsked(undefined);
    const outcome = await (answers ? run('benchmarks.answer', answers) : run('benchmarks.import', {}));
    if (outcome === null) return;
    if ('about' in outcome) return setAsked({ ...outcome, answers: answers ?? {} });
    const { days } = outcome;
    const span = spanText({ from: days[0] ?? 0, to: days.at(-1) ?? 0 }, language);
    toast(t('compare.imported', { count: days.length, span }));
    await queryClient.invalidateQueries({ queryKey: IMPORTED_KEY });
  }

  if (!asked) {
    return (
      <div className="returns-import">
        <Button
          icon={<ImportIcon />}
          text={t('compare.import')}
          onClick={() => void read().catch(toastFailure)}
        />
        <span className="muted">{t('compare.hint')}</span>
      </div>
    );
  }
  const question = t(`compare.ask.${asked.about}`, { text: asked.text });
  const worded = {
    column: (label: string) => label,
    order: (label: string) => formatDay(label, language),
    mark: (label: string) => Number(label).toLocaleString(language, { useGrouping: false }),
  }[asked.about];
  return (
    <div key={asked.about} className="returns-import" role="group" aria-label={question}>
      <strong>{question}</strong>
      {asked.choices.map(({ label, answer }, index) => (
        <Button
          key={JSON.stringify(answer)}
          autoFocus={index === 0}
          text={worded(label)}
          onClick={() => void read({ ...asked.answers, ...answer }).catch(toastFailure)}
        />
      ))}
      <Button variant="minimal" text={t('compare.cancel')} onClick={() => setAsked(undefined)} />
    </div>
  );
}
