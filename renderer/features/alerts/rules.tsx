import './alerts.css';
import { Button } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import { NEARLY_SOLD_PERCENT, type Rule } from '#shared/alerts/alerts.ts';

export function WaitingRules({ rules }: { rules: readonly Rule[] }): ReactNode {
  const { t } = useTranslation('alerts');
  const language = useLanguage();
  if (rules.length === 0) return null;
  return (
    <section className="alert-rules" aria-label={t('waiting')}>
      <h3 className="eyebrow">{t('waiting')}</h3>
      <ul>
        {rules.map(({ id, painting, condition }) => (
          <li key={id}>
            <div>
              <cite className="serif">{painting.title[language]}</cite>
              <p className="muted">
                {'threshold' in condition ? (
                  <>
                    {t(`waitsFor.${condition.follows}.${condition.kind}`)}{' '}
                    <Amount value={condition.threshold} />
                  </>
                ) : (
                  t(`kinds.${condition.kind}`, { percent: NEARLY_SOLD_PERCENT })
                )}
              </p>
            </div>
            <Button
              variant="minimal"
              size="small"
              icon={<CrossIcon />}
              aria-label={t('remove', { title: painting.title[language] })}
              onClick={() => void run('alerts.removeRule', { id }).catch(toastFailure)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
