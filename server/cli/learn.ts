import { Command } from 'commander';

export const learnCommand = new Command('learn');
