import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ArtistSummary } from '#shared/contract/catalogue.ts';

/** `1901–1974`, or `born 1962`. Nothing if neither year is known. */
export function LifeYears({ artist }: { artist: ArtistSummary }): ReactNode {
  const { t } = useTranslation();
  const { date_of_birth: birth, date_of_death: death } = artist.life_dates;
  const life =
    death === null ? birth !== null && t('born', { year: String(birth) }) : `${birth ?? '?'}–${death}`;
  return life && <span className="muted">{life}</span>;
}
