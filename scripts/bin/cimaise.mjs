#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ensureElectron } from '../lib/electron.mjs';
import { requireBuild } from '../lib/installed.mjs';
import { run } from '../lib/processes.mjs';
import { main, root } from '../lib/project.mjs';
import { requireDisplay, windowLaunch } from '../lib/window.mjs';

const USAGE = `Usage: cimaise [--help | --version | cimaise://LINK]

Opens the Cimaise terminal. To run a marketplace, see cimaise-server --help.

  CIMAISE_SERVER   the marketplace's address, in place of the one chosen in Settings
  CIMAISE_HOME     the folder of your settings and books`;

await main(async () => {
  const given = process.argv.slice(2);
  if (given.includes('--help') || given.includes('-h')) {
    console.log(USAGE);
    return 0;
  }
  if (given.includes('--version')) {
    console.log(JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8')).version);
    return 0;
  }
  requireBuild();
  requireDisplay('cimaise', 'cimaise-server');
  const electron = await ensureElectron();
  const { args, env } = windowLaunch();
  return run(electron, [...args, ...given], { cwd: process.cwd(), env });
});
