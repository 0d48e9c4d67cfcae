import { Button, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core';
import { CaretDownIcon, LogOutIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { Profile } from '#shared/contract/accounts.ts';
import { Avatar } from '../components/avatar.tsx';
import { LinkButton } from '../components/link-button.tsx';
import { closeCopy } from '../features/copies/index.ts';
import { useAvailable, useOpenCopy } from '../lib/copy.ts';
import { useLogOut } from '../lib/log-out.ts';
import { useLanguage } from '../lib/terminal.ts';
import { pagesOf } from './pages.ts';

export function AccountMenu({ member }: { member: Profile }): ReactNode {
  const { t } = useTranslation(['shell', 'copies']);
  const language = useLanguage();
  const navigate = useNavigate();
  const logOut = useLogOut();
  const links = pagesOf('account').filter(useAvailable());
  const copy = useOpenCopy();
  if (!member.iev) return <LinkButton to="/verify-email" text={t('verifyEmail')} />;

  const menu = (
    <Menu aria-label={t('rail')}>
      {links.map(({ path, title, icon: Icon }) => (
        <MenuItem
          key={path}
          icon={Icon && <Icon />}
          text={title[language]}
          onClick={() => void navigate(path)}
        />
      ))}
      {links.length > 0 && <MenuDivider />}
      <MenuItem
        icon={<LogOutIcon />}
        text={t(copy ? 'copies:close' : 'logOut')}
        onClick={copy ? closeCopy : logOut}
      />
    </Menu>
  );
  return (
    <PopoverNext content={menu} placement="bottom-end" arrow={false} animation="minimal">
      <Button variant="minimal" icon={<Avatar member={member} size="small" />} endIcon={<CaretDownIcon />}>
        <span className="header-name">{member.first_name}</span>
      </Button>
    </PopoverNext>
  );
}
