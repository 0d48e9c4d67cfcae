import { PeopleIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Percentage } from '#renderer/components/figures.tsx';
import { PageHeader } from '#renderer/components/layout.tsx';
import { LifeYears } from '#renderer/components/life-years.tsx';
import { CardPage, ListControls, NoMatch } from '#renderer/components/list-controls.tsx';
import { PartValue } from '#renderer/components/part-value.tsx';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { artistPath } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useDisplayCurrency } from '#renderer/lib/terminal.ts';
import { useList, type ListChoices } from '#renderer/lib/use-list.ts';
import { artistSorts, type Artist } from '#shared/contract/catalogue.ts';
import { Portrait } from './portrait.tsx';

interface ArtistChoices extends ListChoices {
  readonly sort: (typeof artistSorts)[number];
}

export function ArtistsPage(): ReactNode {
  const { t } = useTranslation('artists');
  const list = useList<ArtistChoices>('artists', 24, { sort: 'name', order: 'asc' });
  const query = useApi('artists.list', { ...list.choices, ...list.paging.range }, { keepPrevious: true });
  const nobody = (
    <StateMessage icon={<PeopleIcon />} title={t('empty.title')}>
      {t('empty.body')}
    </StateMessage>
  );
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <ListControls
        list={list}
        searchLabel={t('search')}
        sorts={artistSorts.map((value) => ({ value, label: t(`sorts.${value}`) }))}
      />
      <QueryBoundary
        query={query}
        empty={({ data }) => data.total === 0 && (list.clear ? <NoMatch onClear={list.clear} /> : nobody)}
      >
        {({ data }) => (
          <CardPage total={data.total} paging={list.paging}>
            <ul className="artist-cards plain-list">
              {data.artists.map((artist) => (
                <ArtistCard key={artist.id} artist={artist} />
              ))}
            </ul>
          </CardPage>
        )}
      </QueryBoundary>
    </>
  );
}

function ArtistCard({ artist }: { artist: Artist }): ReactNode {
  const { t } = useTranslation('artists');
  return (
    <li>
      <Link to={artistPath(artist.id)}>
        <Portrait artist={artist} />
        <div>
          <h2 className="serif">{artist.name}</h2>
          <LifeYears artist={artist} />
          <p>
            <span className="muted">{t('workCount', { count: artist.painting_count })}</span>
            <Percentage value={artist.percentage} />
            <PartValue artist={artist} currency={useDisplayCurrency()} />
          </p>
        </div>
      </Link>
    </li>
  );
}
