#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, unknownName } from '../engine/errors.ts';
import { GAME_IDS } from '../games/rules.ts';
import { collect, EXIT, examples, plain, printJson } from './io.ts';

const [GAME] = GAME_IDS;
const GAMES = `one of ${GAME_IDS.join(', ')}`;

const program = new Command('turnwright')
  .description('Play turn-based games, and find out what a change does to thousands of them.')
  .version(manifest.version)
  .exitOverride()
  .addHelpText('after', examples('', `soak ${GAME} --games 2000`, 'soak --help'));

/** Each command's code is fetched only when it runs, which keeps the start quick. */
function command(usage: string, description: string, ...lines: string[]): Command {
  return program
    .command(usage)
    .description(description)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples(...lines));
}

function takesChanges(target: Command): Command {
  return target
    .option('--set <path=value>', 'change one value of the content; repeatable', collect)
    .option('--content <file>', 'lay a file of changes, or a map, over it; repeatable', collect);
}

program
  .command('serve', { isDefault: true })
  .description('serve the app on this machine only (the default)')
  .option('--port <n>', 'the port; saved games are kept for each port', '4173')
  .allowExcessArguments()
  .addHelpText('after', examples('serve --port 8080'))
  .action(async (flags, { args: [stray] }: Command) => {
    // As the default command, this is where a mistyped one ends up.
    const names = program.commands.map((each) => each.name());
    if (stray !== undefined) throw new InputError(unknownName('command', stray, names));
    await (await import('./commands/serve.ts')).serve(flags);
  });

takesChanges(
  command(
    'soak',
    'let bots play many games, and report',
    `soak ${GAME} --games 2000 --check`,
    `soak ${GAME} --bots hard,normal --games 100 --option objective=beacons`,
    `soak ${GAME} --set classes.archer.hp=30 --out results`,
  ),
)
  .argument('<game>', GAMES)
  .option('--games <n>', 'how many games', '1000')
  .option('--seed <text>', 'game i is played on the seed <text>-i', 'soak')
  .option('--bots <a,b,…>', 'one a seat: random, easy, normal (the default) or hard')
  .option('--option <name=value>', 'anything that the set-up screen offers; repeatable', collect)
  .option('--from <file>', 'start every game from a save or scenario, on fresh dice')
  .option('--workers <n>', 'how many threads (default: one a core)')
  .option('--check', "check the engine's promises in every game")
  .option('--out <dir>', 'write the report, a CSV row a game, and a save of each failure')
  .option('--shard <i/n>', 'play only every nth game, starting with the ith')
  .action(async (game, flags) => (await import('./commands/soak.ts')).soak(game, flags));

command('replay', 'verify and print a saved game', 'replay battle.save.json')
  .argument('<file>', 'a save')
  .action(async (file, flags) => (await import('./commands/replay.ts')).replay(file, flags));

command('run', 'run scenarios as tests', 'run ambush.scenario.yaml', 'run seeds')
  .argument('<scenarios...>', 'files, or folders to search for *.scenario.yaml')
  .action(async (paths, flags) => (await import('./commands/run.ts')).run(paths, flags));

command(
  'validate',
  'check content changes or a map',
  `validate ${GAME} changes.yaml`,
  `validate ${GAME} valley.txt`,
)
  .argument('<game>', GAMES)
  .argument('<file>', 'YAML or JSON changes, or a map')
  .action(async (game, file, flags) =>
    (await import('./commands/validate.ts')).validate(game, file, flags),
  );

takesChanges(
  command(
    'content',
    "print a game's data, or its JSON Schema",
    `content ${GAME} > everything.yaml`,
    `content ${GAME} --schema > changes.schema.json`,
  ),
)
  .argument('<game>', GAMES)
  .option('--schema', 'print the JSON Schema of content files instead')
  .action(async (game, flags) => (await import('./commands/content.ts')).content(game, flags));

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) {
    console.error(plain(error.message));
    if (process.argv.includes('--json')) printJson({ error: error.message });
  } else if (!(error instanceof CommanderError)) throw error;
  if (error instanceof InputError || error.exitCode !== 0) process.exitCode = EXIT.badInput;
}
