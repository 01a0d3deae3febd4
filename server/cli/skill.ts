import { Command } from 'commander';

export const skillCommand = new Command('skill');
