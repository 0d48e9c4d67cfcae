import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { SearchDialog, type Choice } from '#renderer/components/search-dialog.tsx';
import { useRegisteredCommands } from '#renderer/lib/commands.ts';
import type { Page } from '#renderer/lib/feature.ts';
import { artistPath, publicPaintingPath, workspacePath } from '#renderer/lib/paths.ts';
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import { menuCommands } from '#shared/ipc/desktop.ts';
import type { Text } from '#shared/text.ts';
import { useCatalogue } from './catalogue.ts';
import { KeyCaps } from './key-caps.tsx';
import { openPages } from './open-pages.ts';

/** The palette itself, and a page that it lists anyway. */
const REDUNDANT = ['palette', 'settings'];

export function Palette({ pages, onClose }: { pages: readonly Page[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation('palette');
  const language = useLanguage();
  const navigate = useNavigate();
  const signedIn = useMember() !== null;
  const commands = useRegisteredCommands();
  const [query, setQuery] = useState('');
  const { paintings, artists, partial } = useCatalogue(query);
  const named = (title: Text): Pick<Choice, 'label' | 'also'> => ({
    label: title[language],
    also: `${title.en} ${title.fr}`,
  });
  const link = (path: string, kind: 'page' | 'painting' | 'artist'): Omit<Choice, 'label'> => ({
    id: path,
    aside: t(kind),
    choose: () => void navigate(path),
  });

  const choices: Choice[] = [
    ...commands
      .filter(({ id }) => !REDUNDANT.includes(id))
      .map(({ id, title, keys, run }) => ({
        id,
        ...named(title),
        aside: keys ? <KeyCaps keys={keys} /> : t('action'),
        choose: run,
      })),
    ...openPages(pages, signedIn).map(({ path, title }) => ({ ...link(path, 'page'), ...named(title) })),
    ...artists.map(({ id, name }) => ({ ...link(artistPath(id), 'artist'), label: name })),
    ...paintings.map(({ id, title, artist, symbol }) => ({
      ...link(signedIn ? workspacePath(id) : publicPaintingPath(id), 'painting'),
      ...named(title),
      detail: `${artist} · ${symbol}`,
    })),
  ];
  return (
    <SearchDialog
      title={menuCommands.palette.title[language]}
      placeholder={t('placeholder')}
      choices={choices}
      note={partial ? t('partial') : undefined}
      onQuery={setQuery}
      onClose={onClose}
    />
  );
}
