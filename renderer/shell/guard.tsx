import { EnvelopeIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { failure } from '#shared/failures/failure.ts';
import { StateMessage } from '../components/states.tsx';
import type { Page } from '../lib/feature.ts';
import { stateField } from '../lib/paths.ts';
import { useLanguage, useMember } from '../lib/terminal.ts';

export function Guard({ guard }: Pick<Page, 'guard'>): ReactNode {
  const member = useMember();
  const language = useLanguage();
  const location = useLocation();
  if (guard === 'guest' && member) return <Navigate to={stateField(location.state, 'next') ?? '/'} replace />;
  if (guard === 'member' && !member) return <Navigate to="/login" replace />;
  if (guard === 'member' && member?.iev === 0) {
    return <StateMessage icon={<EnvelopeIcon />} title={failure('email_unverified').error[language]} />;
  }
  return <Outlet />;
}

export function Home(): ReactNode {
  return useMember() ? <Navigate to="/user/portfolio" replace /> : <Outlet />;
}
