import { expect } from '@playwright/test';
import { expectLoaded } from '../support/screens.ts';
import { test } from '../support/terminal.ts';
import { median, report } from './report.ts';

const RUNS = 3;

test('launch on the practice market', async ({ launch }) => {
  async function timed(start) {
    const began = performance.now();
    const terminal = await start();
    // Polled at every frame: an assertion's own polling slows to once a second.
    await terminal.page.waitForFunction(
      () =>
        [...document.querySelectorAll('main img')].some(
          (image) => (image as HTMLImageElement).naturalWidth > 0,
        ),
      undefined,
      { timeout: 60_000 },
    );
    const seconds = (performance.now() - began) / 1000;
    await expectLoaded(terminal.page);
    expect(terminal.errors).toEqual([]);
    await terminal.close();
    return { seconds, terminal };
  }
  const [first, later] = [[], []];
  for (let run = 0; run < RUNS; run += 1) {
    const { seconds, terminal } = await timed(launch);
    first.push(seconds);
    later.push((await timed(() => terminal.relaunch())).seconds);
  }
  report('First launch, to the home page with its painting', median(first), 's', 10);
  report('Later launch', median(later), 's');
});
