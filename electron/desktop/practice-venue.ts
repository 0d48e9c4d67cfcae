import { randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';
import { utilityProcess, type UtilityProcess } from 'electron';
import {
  practiceReport,
  TERMINAL_SECRET_HEADER,
  type PracticeCommand,
} from '#shared/contract/practice-process.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';
import { Crashes } from '../crashes.ts';
import { log } from '../log.ts';
import type { Endpoint } from '../marketplace/http.ts';
import type { Venue, VenueListener } from '../marketplace/venue.ts';

const STOP_TIMEOUT_MS = 3 * SECOND_MS;

/** The practice server, in a utility process. If it dies, the next `locate` starts another, unless it keeps dying. */
export function practiceVenue(script: string, dataDir: string): Venue {
  let running: { child: UtilityProcess; endpoint: Promise<Endpoint> } | undefined;
  const crashes = new Crashes();
  let stopping = false;

  function start(listener: VenueListener): NonNullable<typeof running> {
    const secret = randomBytes(32).toString('base64url');
    const child = utilityProcess.fork(script, [], { serviceName: 'Cimaise practice market', stdio: 'pipe' });
    const { promise: endpoint, resolve, reject } = Promise.withResolvers<Endpoint>();
    child.stdout?.resume();
    // Whole lines, since a secret cut in two would not be recognised.
    if (child.stderr)
      createInterface(child.stderr).on('line', (line) => log.warn(`Practice market: ${line}`));
    let ready = false;
    child.on('message', (message) => {
      const report = practiceReport.parse(message);
      if (report.type === 'progress') {
        listener.progress({ step: report.step, done: report.done, total: report.total });
      } else if (report.type === 'ready') {
        ready = true;
        resolve({ origin: new URL(report.url).origin, headers: { [TERMINAL_SECRET_HEADER]: secret } });
      } else {
        reject(new Refusal('practice_failed', { reason: report.reason }));
        child.kill();
      }
    });
    child.once('exit', (code) => {
      running = undefined;
      reject(new Refusal('practice_failed', { reason: `code ${code}` }));
      if (stopping || !ready) return;
      log.error(`The practice market stopped: code ${code}`);
      crashes.record();
      listener.crashed();
    });
    child.postMessage({ type: 'start', dataDir, secret } satisfies PracticeCommand);
    return { child, endpoint };
  }

  return {
    origin: null,
    locate: (listener) =>
      crashes.looping
        ? Promise.reject(new Refusal('practice_stopped'))
        : (running ??= start(listener)).endpoint,
    async stop() {
      stopping = true;
      if (!running) return;
      const { child } = running;
      const exited = new Promise((resolve) => child.once('exit', resolve));
      const timer = setTimeout(() => child.kill(), STOP_TIMEOUT_MS);
      child.postMessage({ type: 'stop' } satisfies PracticeCommand);
      await exited;
      clearTimeout(timer);
    },
  };
}
