import { QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OfficeSession, SignedInStaff } from '#shared/office/api.ts';
import type { Command } from '#shared/office/command.ts';
import { commands, type CommandName } from '#shared/office/commands.ts';
import { createStore, resetStores } from '../../lib/store.ts';
import { call } from './http.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

const SESSION = ['session'];

export function useSession(): UseQueryResult<OfficeSession> {
  return useQuery({ queryKey: SESSION, queryFn: () => call('GET /session', undefined), staleTime: Infinity });
}

/** Whoever comes next finds nothing that the last person read or left open. */
export function changeSession(session: OfficeSession): void {
  queryClient.setQueryData(SESSION, session);
  queryClient.removeQueries({ queryKey: ['read'] });
  resetStores();
}

/** True from the moment that a session ends by itself until the next begins. */
export const sessionLapsed = createStore(false);

/** The server has said that the session is over. */
export function endSession(): void {
  const session = queryClient.getQueryData<OfficeSession>(SESSION);
  if (!session?.staff) return;
  changeSession({ ...session, staff: null });
  sessionLapsed.set(true);
}

export function useStaff(): SignedInStaff | null {
  return useSession().data?.staff ?? null;
}

/** Whether the colleague's role may run a command. This only hides what the server would refuse. */
export function useMay(): (name: CommandName) => boolean {
  const staff = useStaff();
  return (name) => {
    const { roles }: Command = commands[name];
    return staff !== null && roles.includes(staff.role);
  };
}
