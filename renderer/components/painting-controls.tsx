import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paintingSorts, type MarketType } from '#shared/contract/catalogue.ts';
import { useApi } from '../lib/queries.ts';
import { useList, type List, type ListChoices } from '../lib/use-list.ts';
import { Choice, ListControls } from './list-controls.tsx';

interface PaintingChoices extends ListChoices {
  readonly sort: (typeof paintingSorts)[number];
  readonly artist_id?: string | undefined;
  readonly status?: 'on_sale' | 'announced' | undefined;
}

export function usePaintingList(name: string, defaultSize: number, subject?: string): List<PaintingChoices> {
  return useList<PaintingChoices>(name, defaultSize, { sort: 'number', order: 'asc' }, subject);
}

/** The search, filters and order of a list of paintings, from one market or from both. */
export function PaintingControls({
  list,
  type,
}: {
  list: List<PaintingChoices>;
  type?: MarketType;
}): ReactNode {
  const { t } = useTranslation();
  const artists = useApi('artists.names', { type }).data?.data.artists ?? [];
  return (
    <ListControls
      list={list}
      searchLabel={t('paintings.search')}
      sorts={paintingSorts.map((value) => ({ value, label: t(`paintings.sorts.${value}`) }))}
    >
      <Choice
        label={t('paintings.sorts.artist')}
        options={[
          { value: undefined, label: t('paintings.allArtists') },
          ...artists.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={list.choices.artist_id}
        onChange={(artist_id) => list.choose({ artist_id })}
      />
      {type === 'primary' && (
        <Choice<PaintingChoices['status']>
          label={t('paintings.status')}
          options={[
            { value: undefined, label: t('paintings.allWorks') },
            { value: 'on_sale', label: t('paintings.onSale') },
            { value: 'announced', label: t('markets.announced') },
          ]}
          value={list.choices.status}
          onChange={(status) => list.choose({ status })}
        />
      )}
    </ListControls>
  );
}
