#!/usr/bin/env node
/** The entry of the built command line. It imports nothing until it knows that this Node can run it. */
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major > 22 || (major === 22 && minor >= 12)) {
  void import('./main.ts');
} else {
  console.error(
    `error: The Cimaise server needs Node 22.12 or later, and this is Node ${process.versions.node}.`,
  );
  process.exitCode = 1;
}
