import { TimelineLineChartIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Availability } from '#renderer/components/availability.tsx';
import { Amount, Count, Price, Private, Surface } from '#renderer/components/figures.tsx';
import { HaltBanner } from '#renderer/components/halt.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { PartValue } from '#renderer/components/part-value.tsx';
import { SaleState } from '#renderer/components/sale-state.tsx';
import { SinceIssue } from '#renderer/components/since-issue.tsx';
import { formatDay } from '#renderer/lib/format.ts';
import { workspacePath } from '#renderer/lib/paths.ts';
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import type { PaintingDetail } from '#shared/contract/catalogue.ts';
import { formatMoney } from '#shared/money/format.ts';
import { hasEnded, isOnSale, Market } from '#shared/parts.ts';
import { BuyButton } from '../buy/index.ts';
import { QuickSignUp } from '../registration/index.ts';

interface Props {
  readonly painting: PaintingDetail;
}

/** A part's price, and what that makes of the whole work, next to what an appraiser made of it. */
export function Prices({ painting }: Props): ReactNode {
  const { t } = useTranslation(['painting', 'common']);
  const resale = painting.market === Market.resale;
  if (hasEnded(painting)) return null;
  return (
    <>
      <p className="eyebrow painting-state">
        <SaleState painting={painting} />
      </p>
      <div className="painting-prices">
        <Facts as="cards">
          <Fact
            label={t(resale ? 'common:mark' : 'common:partPrice')}
            note={
              <>
                <SinceIssue percentage={painting.percentage} />
                {resale && <span className="painting-mark-hint">{t('common:markHint')}</span>}
              </>
            }
          >
            <Price value={painting.price_per_part} />
          </Fact>
          <Fact
            label={t('value')}
            note={t(resale ? 'markTimesParts' : 'priceTimesParts', { count: painting.total_part })}
          >
            <Price value={painting.painting_price} whole />
          </Fact>
          <LatestValuation painting={painting} />
        </Facts>
      </div>
    </>
  );
}

function LatestValuation({ painting: { latest_valuation: latest } }: Props): ReactNode {
  const { t } = useTranslation('painting');
  const language = useLanguage();
  const note =
    latest &&
    t(latest.value.currency === latest.listing_value.currency ? 'valuedOn' : 'valuedAtOn', {
      day: formatDay(latest.day, language),
      value: formatMoney(latest.listing_value, language, { whole: true }),
    });
  return (
    <Fact label={t('valuation')} note={note ?? t('noValuation')}>
      <Amount value={latest?.value ?? null} whole />
    </Fact>
  );
}

export function Actions({ painting }: Props): ReactNode {
  const { t } = useTranslation(['painting', 'settlement']);
  const member = useMember();
  if (hasEnded(painting))
    return (
      member && (
        <LinkButton
          to={workspacePath(painting.id)}
          icon={<TimelineLineChartIcon />}
          text={t('settlement:chart')}
        />
      )
    );
  return (
    <>
      {isOnSale(painting.market) && <Availability painting={painting} />}
      <HaltBanner halt={painting.halt} />
      <BuyButton painting={painting} />
      {member && (
        <LinkButton to={workspacePath(painting.id)} icon={<TimelineLineChartIcon />} text={t('trade')} />
      )}
      <QuickSignUp />
    </>
  );
}

export function MarketFacts({ painting }: Props): ReactNode {
  const { t } = useTranslation(['painting', 'common']);
  const { artist, investors } = painting;
  const { currency } = painting.price_per_part;
  const record = painting.all_time_record_price.toSorted((a, b) => b.price.cents - a.price.cents)[0];
  return (
    <Facts>
      {painting.market === Market.resale && painting.last_price && (
        <Fact label={t('common:lastTrade')}>
          <Amount value={painting.last_price} />
        </Fact>
      )}
      {painting.part_quantity > 0 && (
        <Fact label={t('owned')}>
          <Private>
            <Surface parts={painting.part_quantity} />
          </Private>
        </Fact>
      )}
      <Fact label={t('totalParts')}>
        <Count value={painting.total_part} />
      </Fact>
      {hasEnded(painting) ? (
        <Fact label={t(painting.market === Market.resale ? 'common:lastMark' : 'common:partPrice')}>
          <Price value={painting.price_per_part} />
        </Fact>
      ) : (
        <Fact label={t('investors')}>
          <Count value={investors.individuals} />{' '}
          {investors.countries > 0 && t('countries', { count: investors.countries })}
        </Fact>
      )}
      <Fact label={t('artistValue')}>
        <PartValue artist={artist} currency={currency} />
      </Fact>
      {record && (
        <Fact label={t('record')}>
          <Amount value={record.price} whole />
        </Fact>
      )}
    </Facts>
  );
}
