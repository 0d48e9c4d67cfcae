import { Button, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core';
import { CaretDownIcon, LogOutIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { Profile } from '#shared/contract/accounts.ts';
import { Avatar } from '../components/avatar.tsx';
import { run } from '../lib/bridge.ts';
import { useLanguage } from '../lib/terminal.ts';
import { toast, toastFailure } from '../lib/toasts.tsx';
import { pagesOf } from './pages.ts';

export function AccountMenu({ member }: { member: Profile }): ReactNode {
  const { t } = useTranslation('shell');
  const language = useLanguage();
  const navigate = useNavigate();
  const links = member.iev === 1 ? pagesOf('account') : [];

  async function logOut(): Promise<void> {
    const { message } = await run('session.signOut', {});
    toast(message);
    await navigate('/login', { replace: true });
  }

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
      <MenuItem icon={<LogOutIcon />} text={t('logOut')} onClick={() => void logOut().catch(toastFailure)} />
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
