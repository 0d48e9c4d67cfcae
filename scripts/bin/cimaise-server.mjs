#!/usr/bin/env node
import { requireBuild } from '../lib/installed.mjs';
import { main } from '../lib/project.mjs';
import { runServer } from '../lib/server-launch.mjs';

await main(() => {
  requireBuild();
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const nodeSuffices = major > 22 || (major === 22 && minor >= 12);
  return runServer('dist/server/cli.js', { nodeSuffices, cwd: process.cwd() });
});
