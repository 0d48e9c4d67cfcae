import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import {
  _electron,
  test as base,
  type ConsoleMessage,
  type ElectronApplication,
  type Page,
} from '@playwright/test';
import { MEDIA_PREFIX } from '#shared/ipc/bridge.ts';

const root = path.join(import.meta.dirname, '../..');

export interface LaunchOptions {
  /** A marketplace's address. Without one, the terminal starts its practice market. */
  server?: string;
  /** The system's language. English comes with the United States as region, French with France. */
  language?: 'en' | 'fr';
  home?: string;
  /** Leaves the first-launch notice to be accepted. */
  notice?: boolean;
  /** Added to the command line, such as a link. */
  args?: string[];
  env?: Record<string, string | undefined>;
  /** A packaged app's program or an installed command, to run in place of the checkout. */
  executable?: string;
}

export interface RunningTerminal {
  app: ElectronApplication;
  page: Page;
  home: string;
  /** What the page has thrown or logged as an error. */
  errors: string[];
  /** Calls `window.cimaise` as the page would, and returns its `Result`. */
  bridge(method: 'run' | 'api', name: string, input?: unknown, key?: string): Promise<unknown>;
  /** The save dialog will answer with this path, or be cancelled if it is null. */
  answerSaveDialog(file: string | null): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  /** Saves test-results/screenshots/NAME.png. */
  screenshot(name: string): Promise<void>;
  close(): Promise<void>;
  /** Quits if need be, then starts again on the same home. */
  relaunch(changes?: LaunchOptions): Promise<RunningTerminal>;
}

const started: { close(): Promise<void> }[] = [];
const homes: string[] = [];

/** The arguments and environment that start the built terminal. */
export function launchCommand({ server, language = 'en', home, env, args = [], executable }: LaunchOptions) {
  const locale = language === 'fr' ? 'fr_FR' : 'en_US';
  const merged = {
    ...process.env,
    ELECTRON_RUN_AS_NODE: undefined,
    // The runner's, which no user has.
    NODE_COMPILE_CACHE: undefined,
    CIMAISE_HOME: home,
    CIMAISE_SERVER: server,
    LANGUAGE: locale,
    LC_ALL: `${locale}.UTF-8`,
    ...env,
  };
  return {
    ...(executable && { executablePath: executable, cwd: tmpdir() }),
    // Chromium refuses to start its sandbox as root.
    args: [...(executable ? [] : [root]), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...args],
    env: Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined)) as Record<
      string,
      string
    >,
  };
}

/**
 * The inspector runs a function by interrupting the main process, and holds its result only weakly, so a garbage
 * collection can lose it. Waiting on a timer first keeps the result reachable, and runs it between tasks.
 */
function evaluateBetweenTasks(app: ElectronApplication) {
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (work, input?) =>
    evaluate(
      async (electron, [source, given]) => {
        await new Promise((resolve) => setTimeout(resolve));
        return process.getBuiltinModule('node:vm').runInThisContext(`(${source})`)(electron, given);
      },
      [String(work), input],
    );
}

/** Offline, a picture that was never downloaded gets a placeholder. Chromium logs its request all the same. */
const isPictureOutOfReach = (message: ConsoleMessage) =>
  message.location().url.startsWith(MEDIA_PREFIX) && message.text().includes('status of 503');

export async function launchTerminal(options: LaunchOptions = {}): Promise<RunningTerminal> {
  const home = options.home ?? mkdtempSync(path.join(tmpdir(), 'cimaise-home-'));
  if (!options.home) homes.push(home);
  const settings = path.join(home, 'settings.json');
  if (!options.notice && !existsSync(settings)) {
    mkdirSync(home, { recursive: true });
    // Most tests trade, so their member starts on the workspace. Whether a notification shows, or a banner in its
    // place, depends on the desktop.
    writeFileSync(
      settings,
      JSON.stringify({ preferences: { noticeAccepted: true, startPage: 'workspace', notifications: false } }),
    );
  }
  // With no colour scheme of Playwright's, the theme preference decides.
  const app = await _electron.launch({ ...launchCommand({ ...options, home }), colorScheme: null });
  evaluateBetweenTasks(app);
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= app.close());
  started.push({ close });

  const page = await app.firstWindow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && !isPictureOutOfReach(message)) errors.push(message.text());
  });
  await page.waitForFunction(() => 'cimaise' in globalThis);

  return {
    app,
    page,
    home,
    errors,
    close,
    async bridge(method, name, input = {}, key) {
      const result = await page.evaluate(
        ([called, ...args]) => Reflect.get(globalThis, 'cimaise')[called](...args),
        [method, name, input, key] as const,
      );
      // A member is sent on from `/` and `/login`, which would overtake any address that the test gives next.
      if (result.ok && name.endsWith('.signIn')) {
        await page.waitForFunction(
          () => !['/', '/login'].includes(document.querySelector('main')?.dataset.path ?? '/'),
        );
      }
      return result;
    },
    answerSaveDialog: (file) =>
      app.evaluate(({ dialog }, chosen) => {
        dialog.showSaveDialog = () => Promise.resolve({ canceled: chosen === null, filePath: chosen ?? '' });
      }, file),
    async resize(width, height) {
      await app.evaluate(
        ({ BrowserWindow }, size) =>
          BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
        { width, height },
      );
      await page.waitForFunction((wanted) => Reflect.get(globalThis, 'innerWidth') === wanted, width);
    },
    async screenshot(name) {
      await page.screenshot({
        path: path.join(root, 'test-results/screenshots', `${name}.png`),
        animations: 'disabled',
      });
    },
    async relaunch(changes) {
      await close();
      return launchTerminal({ ...options, ...changes, home });
    },
  };
}

/** Closes every terminal that this process has launched, and removes their homes. */
export async function closeTerminals() {
  for (const terminal of started.splice(0)) await terminal.close();
  for (const home of homes.splice(0)) rmSync(home, { recursive: true, force: true });
}

/** Playwright's `test` with a `launch` fixture. Terminals are closed and their homes removed when the test ends. */
export const test = base.extend<{ launch: typeof launchTerminal }>({
  launch: async ({}, use) => {
    await use(launchTerminal);
    await closeTerminals();
  },
});
