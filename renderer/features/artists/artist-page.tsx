import { MediaIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { Count, Percentage } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { LifeYears } from '#renderer/components/life-years.tsx';
import { CardPage } from '#renderer/components/list-controls.tsx';
import { usePaintingList } from '#renderer/components/painting-controls.tsx';
import { PaintingWall } from '#renderer/components/painting-wall.tsx';
import { PartValue } from '#renderer/components/part-value.tsx';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useDisplayCurrency, useLanguage } from '#renderer/lib/terminal.ts';
import { Portrait } from './portrait.tsx';
import { Statistics } from './statistics.tsx';

export function ArtistPage(): ReactNode {
  const { t } = useTranslation('artists');
  const language = useLanguage();
  const currency = useDisplayCurrency();
  const artistId = useParams().id ?? '';
  const query = useApi('artists.detail', { artistId, currency });
  return (
    <QueryBoundary query={query}>
      {({ data: artist }) => (
        <div className="artist-page stack">
          <header>
            <Portrait artist={artist} />
            <div>
              <h1 className="serif">{artist.name}</h1>
              <LifeYears artist={artist} />
              {artist.biography[language] && <p className="serif">{artist.biography[language]}</p>}
            </div>
            <Facts as="cards">
              <Fact
                label={t('partValue')}
                note={
                  artist.percentage !== 0 && (
                    <>
                      <Percentage value={artist.percentage} /> {t('month')}
                    </>
                  )
                }
              >
                <PartValue artist={artist} currency={currency} />
              </Fact>
              <Fact label={t('works')}>
                <Count value={artist.painting_count} />
              </Fact>
            </Facts>
          </header>
          <h2 className="serif">{t('statistics')}</h2>
          <Statistics years={artist.statistics} />
          <h2 className="serif">{t('works')}</h2>
          <Works artistId={artistId} />
        </div>
      )}
    </QueryBoundary>
  );
}

function Works({ artistId }: { artistId: string }): ReactNode {
  const { t } = useTranslation('artists');
  const { paging } = usePaintingList('artist-works', 12, artistId);
  const input = {
    artist_id: artistId,
    currency: useDisplayCurrency(),
    sort: 'year',
    ...paging.range,
  } as const;
  const query = useApi('paintings.list', input, { keepPrevious: true });
  return (
    <QueryBoundary
      query={query}
      empty={({ data }) => data.total === 0 && <StateMessage icon={<MediaIcon />} title={t('noWorks')} />}
    >
      {({ data }) => (
        <CardPage total={data.total} paging={paging}>
          <PaintingWall paintings={data.paintings} heading="h3" />
        </CardPage>
      )}
    </QueryBoundary>
  );
}
