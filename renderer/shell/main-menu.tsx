import { Button, Drawer } from '@blueprintjs/core';
import { CrossIcon, MenuIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink } from 'react-router';
import { useAvailable } from '../lib/copy.ts';
import { useLanguage, useMember } from '../lib/terminal.ts';
import { pagesOf, useCurrentPage } from './pages.ts';

const DRAWER_PX = 300;

export function MainMenu({ onChoose, children }: { onChoose?: () => void; children?: ReactNode }): ReactNode {
  const { t } = useTranslation('shell');
  const language = useLanguage();
  const member = useMember();
  const available = useAvailable();
  const current = useCurrentPage();
  return (
    <nav aria-label={t('mainMenu')}>
      {pagesOf('main')
        .filter(available)
        .map(({ path, title }) => (
          <Link key={path} to={path} aria-current={path === current?.path && 'page'} onClick={onChoose}>
            {title[language]}
          </Link>
        ))}
      {member && (
        <Link to="/" aria-current={current?.guard === 'member'} onClick={onChoose}>
          {t('rail')}
        </Link>
      )}
      {children}
    </nav>
  );
}

export function MenuDrawer({ logInPath }: { logInPath: string }): ReactNode {
  const { t } = useTranslation(['shell', 'common']);
  const member = useMember();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button
        variant="minimal"
        icon={<MenuIcon />}
        aria-label={t('mainMenu')}
        aria-expanded={open}
        onClick={() => setOpen(true)}
      />
      <Drawer isOpen={open} position="left" size={DRAWER_PX} onClose={close}>
        <div className="menu-drawer" role="dialog" aria-modal aria-label={t('mainMenu')}>
          <header>
            <span className="serif">Cimaise</span>
            <Button variant="minimal" icon={<CrossIcon />} aria-label={t('common:close')} onClick={close} />
          </header>
          <MainMenu onChoose={close}>
            {!member && (
              <NavLink to={logInPath} onClick={close}>
                {t('logIn')}
              </NavLink>
            )}
          </MainMenu>
        </div>
      </Drawer>
    </>
  );
}
