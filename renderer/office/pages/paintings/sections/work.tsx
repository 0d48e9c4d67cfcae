import { EditIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { Text } from '#shared/text.ts';
import { CommandButton, Fact, Facts, Panel, useLanguage, useText } from '../../../kit.ts';
import { titleOf } from '../parts.tsx';
import { texts } from '../texts.ts';
import type { SectionProps } from './section.ts';

/** Left empty, the French goes on following the English. */
const ownFrench = ({ en, fr }: Text): string => (fr === en ? '' : fr);

/** Three decimals would be refused, since they could be thousands. */
const typedLength = (centimetres: number): string => String(centimetres).replace(/\.\d{3}$/, '$&0');

function EditButton({ painting }: SectionProps): ReactNode {
  const { symbol, title, artist, year, medium, description, terms_fixed } = painting;
  return (
    <CommandButton
      name="paintings edit"
      size="small"
      icon={<EditIcon />}
      // The parts are preset so that a corrected size does not ask for another number.
      preset={{
        painting: symbol,
        ...(painting.cover === null && { removePicture: false }),
        ...(terms_fixed && { parts: painting.parts, price: null, currency: null }),
      }}
      initial={{
        title,
        titleFr: ownFrench(titleOf(painting)),
        artist,
        year,
        height: typedLength(painting.height_cm),
        width: typedLength(painting.width_cm),
        medium: medium.en,
        mediumFr: ownFrench(medium),
        description: description.en,
        descriptionFr: ownFrench(description),
        price: painting.issue_price?.value.toFixed(2),
        currency: painting.currency,
      }}
    />
  );
}

export function Work({ painting }: SectionProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { cover, artist, year, medium, description, import_id } = painting;
  const sides = [painting.height_cm, painting.width_cm].map((side) => side.toLocaleString(language));
  return (
    <Panel title={t(texts.work)} aside={<EditButton painting={painting} />}>
      <div className="painting-work">
        {cover ? (
          <img src={`/${cover}`} alt={t(titleOf(painting))} />
        ) : (
          <p className="no-picture muted">{t(texts.noPicture)}</p>
        )}
        <div className="stack">
          <Facts>
            <Fact label={t(texts.artist)}>{artist}</Fact>
            <Fact label={t(texts.year)}>{year ?? '—'}</Fact>
            <Fact label={t(texts.medium)}>{t(medium) || '—'}</Fact>
            <Fact label={t(texts.size)}>{sides.join(' × ')} cm</Fact>
            {import_id !== null && <Fact label={t(texts.inventory)}>{import_id}</Fact>}
          </Facts>
          {t(description) && <p className="painting-description">{t(description)}</p>}
        </div>
      </div>
    </Panel>
  );
}
