#!/usr/bin/env node
// Runs the command line as it was built, or in an author's project, as bundled with their rules.
import { authorsProject } from '../vite/folders.ts';
import { fail } from './failure.ts';
import { WITHOUT_RULES } from './without-rules.ts';

async function start(): Promise<unknown> {
  const [command = 'serve'] = process.argv.slice(2);
  const project = authorsProject();
  if (
    project === undefined ||
    WITHOUT_RULES.includes(command) ||
    /^(--port|--version|-V)/.test(command)
  )
    return import('./main.ts');
  const { commandLineFor } = await import('./project-cache.ts');
  return import(/* @vite-ignore */ await commandLineFor(project));
}

// Not awaited: the chunks that it loads import this one.
start().catch(fail);
