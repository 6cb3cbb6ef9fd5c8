#!/usr/bin/env node
// Runs the command line as it was built, or in an author's project, as bundled with their rules.
import { authorsProject } from '../vite/folders.ts';
import { fail } from './failure.ts';

/** These run no rules, and so work while the rules are broken. */
const WITHOUT_RULES = ['serve', 'dev', 'build', 'new'];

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
  return import(/* @vite-ignore */ await commandLineFor(project, WITHOUT_RULES));
}

// Not awaited: the chunks that it loads import this one.
start().catch(fail);
