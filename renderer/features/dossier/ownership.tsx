import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Chapter } from '#renderer/components/chapter.tsx';
import { Share } from '#renderer/components/figures.tsx';
import type { Dossier } from '#shared/contract/dossier.ts';

export function Ownership({ ownership }: Pick<Dossier, 'ownership'>): ReactNode {
  const { t } = useTranslation('dossier');
  const { total, issuer, largest, others } = ownership;
  if (issuer === 0 && largest.length === 0) return null;
  const owners = [
    { label: t('issuer'), parts: issuer },
    ...largest.map((parts, at) => ({ label: t('holder', { rank: at + 1 }), parts })),
    ...(others > 0 ? [{ label: t('others'), parts: others }] : []),
  ];
  return (
    <Chapter title={t('ownership')}>
      <ul className="dossier-owners plain-list">
        {owners.map(({ label, parts }) => (
          <li key={label}>
            {label}
            <span className="dossier-bar" style={{ width: `${(100 * parts) / total}%` }} />
            <Share value={(100 * parts) / total} />
          </li>
        ))}
      </ul>
      {largest.length > 0 && <small className="muted">{t('unnamed')}</small>}
    </Chapter>
  );
}
