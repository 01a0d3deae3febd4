import { Command } from 'commander';

export const packCommand = new Command('pack');
