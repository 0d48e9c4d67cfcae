import { expect, test, vi } from 'vitest';
import { Contents } from '#electron/evidence/contents.ts';
import { ARCHIVE_LIMITS, MAX_ARCHIVE_BYTES } from '#shared/evidence/limits.ts';

const drawings = (length, draw) => Array.from({ length }, (_, index) => ({ name: `${index}.pdf`, draw }));

test('an archive takes thousands of drawings, and counts those past its limit of files without drawing them', async () => {
  const contents = new Contents(0);
  const draw = vi.fn(async () => 'a page');
  await contents.offerWhileRoom(drawings(ARCHIVE_LIMITS.files + 100, draw));
  expect([contents.files.size, contents.leftOut]).toEqual([4990, 110]);
  expect(draw).toHaveBeenCalledTimes(4991);
});

test('an archive that is nearly full takes the first drawings, and passes over one that cannot be made', async () => {
  const contents = new Contents(MAX_ARCHIVE_BYTES - 12e6);
  const missing = { name: 'missing.pdf', draw: async () => undefined };
  await contents.offerWhileRoom([missing, ...drawings(5, async () => new Uint8Array(1e6))]);
  expect([...contents.files.keys()]).toEqual(['0.pdf', '1.pdf']);
  expect(contents.leftOut).toBe(4);
});
