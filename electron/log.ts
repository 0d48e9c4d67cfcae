import path from 'node:path';
import logger from 'electron-log/node.js';

logger.transports.file.level = false;
logger.transports.console.level = 'warn';

/** Never give it a request's input or an answer: they hold passwords, codes and tokens. */
export const log = logger.functions;

export function logToFolder(folder: string): void {
  logger.transports.file.resolvePathFn = () => path.join(folder, 'main.log');
  logger.transports.file.level = 'info';
}
