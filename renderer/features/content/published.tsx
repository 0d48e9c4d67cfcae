import { TranslateIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Banner } from '#renderer/components/states.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Data } from '#shared/contract/routes.ts';
import type { Language } from '#shared/text.ts';
import { PicturesContext } from './prose.tsx';

type Content = Data<'content.page'>;

/** The text in the reader's language, else in the other. */
export function markdownOf({ markdown }: Content, language: Language): string | null {
  return markdown[language] ?? markdown.en ?? markdown.fr;
}

/** Gives a text its pictures, and says so when it is not in the reader's language. */
export function Published({ content, children }: { content: Content; children: ReactNode }): ReactNode {
  const { t } = useTranslation('content');
  const language = useLanguage();
  const other = language === 'en' ? 'fr' : 'en';
  const translated = content.markdown[language] !== null;
  return (
    <PicturesContext value={content.images}>
      {!translated && (
        <Banner intent="warning" icon={<TranslateIcon />}>
          {t('otherLanguage')}
        </Banner>
      )}
      <div className="stack" lang={translated ? language : other}>
        {children}
      </div>
    </PicturesContext>
  );
}
