import { expect, test, vi } from 'vitest';
import { queryClient } from '#renderer/lib/queries.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import { Refusal } from '#shared/failures/failure.ts';

vi.mock('#renderer/lib/toasts.tsx', () => ({ toastFailure: vi.fn<typeof toastFailure>() }));

function fail(name, input, code) {
  const queryFn = () => Promise.reject(new Refusal(code));
  return queryClient.prefetchQuery({ queryKey: ['api', name, input], queryFn });
}

test('a list that the server fails to send raises a toast; the ticker and an outage do not', async () => {
  await fail('artists.ticker', {}, 'internal');
  await fail('paintings.list', { limit: 6, offset: 0 }, 'offline');
  expect(toastFailure).not.toHaveBeenCalled();
  await fail('paintings.list', { limit: 6, offset: 0 }, 'internal');
  expect(toastFailure).toHaveBeenCalledExactlyOnceWith(new Refusal('internal'));
});
