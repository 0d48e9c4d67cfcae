/**
 * Which services a Vitest run needs. When in doubt, a service is started.
 * @param {string[]} args Vitest's arguments.
 * @param {string[]} files Every test file, relative to the project.
 * @returns {{ postgres: boolean, keychain: boolean }}
 */
export function servicesFor(args, files) {
  const words = args.flatMap((arg) => (arg.startsWith('--project=') ? arg.split('=') : [arg]));
  const projects = words.filter((_, index) => words[index - 1] === '--project');
  const filters = words.filter((word) => !word.startsWith('-') && !projects.includes(word));
  // A word after an option may be its value rather than a file filter.
  const surelyFiltered = words.some(
    (word, index) => !word.startsWith('-') && !/^-[^=]*$/.test(words[index - 1] ?? ''),
  );
  const selected = surelyFiltered
    ? files.filter((file) => filters.some((word) => selects(word, file)))
    : files;

  /** @type {(project: string, folder: string) => boolean} */
  const runs = (project, folder) =>
    (projects.length === 0 || projects.some((name) => name === project || /[*!]/.test(name))) &&
    selected.some((file) => file.startsWith(folder));
  return { postgres: runs('api-postgres', 'tests/api/'), keychain: runs('electron', 'tests/electron/') };
}

/**
 * Vitest takes any part of a path, relative or absolute, in any case, with an optional line number.
 * @param {string} filter
 * @param {string} file
 */
function selects(filter, file) {
  const part = filter
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/:\d+$/, '')
    .replace(/^.*\/(?=tests\/)|^\.\/?/, '');
  return file.toLowerCase().includes(part);
}
