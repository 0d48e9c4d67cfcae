import { Command } from 'commander';
import { operatorCommands } from './office/cli/commands.ts';
import { serveCommand } from './serve-command.ts';

export const program = new Command('cimaise-server').description(
  'The Cimaise marketplace server and its operator commands',
);
for (const command of [serveCommand, ...operatorCommands]) program.addCommand(command);
