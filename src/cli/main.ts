import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, unknownName } from '../engine/errors.ts';
import { PROJECT } from '../engine/util/project.ts';
import { DEFAULT_GAMES, DEFAULT_PATIENCE_SECONDS, DEFAULT_SEED } from '../lab/defaults.ts';
import { GAME_IDS } from '../project/rules.ts';
import { nameAuthorsLines } from './authors-lines.ts';
import { fail } from './failure.ts';
import { collect, EXIT, examples, onPrintError } from './io.ts';
import { refuseRepeatedFlags } from './repeated-flags.ts';

const [GAME] = GAME_IDS;
const GAMES = `one of ${GAME_IDS.join(', ')}`;
/** What the examples name. Of an author's game, they know only the id. */
const EXAMPLE = PROJECT
  ? { number: '<path>', option: '<option>', trial: '<option>=<value>', figures: 'seats.*' }
  : {
      number: 'classes.archer.hp',
      option: 'objective',
      trial: 'waitCt=unspent',
      figures: 'wins.classes.*',
    };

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

function withContentFlags(target: Command): Command {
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
  .action(async (flags, { args: [unknown] }: Command) => {
    // As the default command, this is where a mistyped one ends up.
    const names = program.commands.map((each) => each.name());
    if (unknown !== undefined) throw new InputError(unknownName('command', unknown, names));
    await (await import('./commands/serve.ts')).serve(flags);
  });

command('new', 'start a project with a game of your own', 'new my-game', 'new . --template cards')
  .argument('<dir>', "a new or empty folder; its name is the game's id")
  .option('--template <name>', 'the game to start from: grid, cards, dice or dungeon', 'grid')
  .action(async (dir, flags) => (await import('./commands/new.ts')).newProject(dir, flags));

program
  .command('dev')
  .description('serve the project on this machine only, and reload it whenever a file is saved')
  .option('--port <n>', 'the port (default: 5173, or the next that is free)')
  .addHelpText('after', examples('dev', 'dev --port 8080'))
  .action(async (flags) => (await import('./commands/dev.ts')).dev(flags));

command('build', 'write the project as a static site', 'build', 'build --out site')
  .option('--out <dir>', "where to write it (default: dist, in the project's folder)")
  .action(async (flags) => (await import('./commands/build.ts')).build(flags));

/** A command that lets bots play a game. */
function botCommand(name: string, description: string, ...lines: string[]): Command {
  return withContentFlags(command(name, description, ...lines))
    .argument('<game>', GAMES)
    .option('--games <n>', `how many games (default: ${DEFAULT_GAMES})`)
    .option('--seed <text>', 'game i is played on the seed <text>-i', DEFAULT_SEED)
    .option('--bots <a,b,…>', 'one a seat: random, easy, normal (the default) or hard')
    .option('--option <name=value>', 'anything that the set-up screen offers; repeatable', collect)
    .option('--from <file>', 'start every game from a save or scenario, on fresh dice')
    .option('--moves <n>', 'stop each game after this many commands')
    .option('--workers <n>', 'how many threads (default: one a core)')
    .option(
      '--patience <seconds>',
      'a worker that is silent for this long has hung',
      `${DEFAULT_PATIENCE_SECONDS}`,
    )
    .option('--check', "check the engine's promises in every game")
    .option('--out <dir>', 'write the report as JSON and HTML, with any rows, replays or answer');
}

function withExpectFlag(target: Command): Command {
  return target.option(
    '--expect <figure=low..high>',
    'exit with 1 unless the figure is within the bounds; repeatable',
    collect,
  );
}

/** A run that can be long, or spread over machines. */
function withLongRunFlags(target: Command): Command {
  return withExpectFlag(target)
    .option('--minutes <m>', 'play for this long, or until --games is reached')
    .option('--shard <i/n>', 'play only every nth game, starting with the ith, for merge');
}

withLongRunFlags(
  botCommand(
    'soak',
    'let bots play many games, and report',
    `soak ${GAME} --games 2000 --check`,
    `soak ${GAME} --bots hard,normal --games 100 --by ${EXAMPLE.option}`,
    `soak ${GAME} --set ${EXAMPLE.number}=30 --out results`,
    `soak ${GAME} --expect "${EXAMPLE.figures}=0.44..0.56"`,
  ),
)
  .option('--by <option>', 'split the results by a set-up option')
  .addOption(
    new Option('--save <i>', 'print the save of game i of the run, and nothing else').conflicts([
      'out',
      'expect',
      'shard',
      'minutes',
    ]),
  )
  .action(async (game, flags) => (await import('./commands/soak.ts')).soak(game, flags));

withLongRunFlags(
  botCommand(
    'compare',
    'play the same seeds with and without a change',
    `compare ${GAME} --set ${EXAMPLE.number}=30`,
    `compare ${GAME} --base old.yaml --content new.yaml`,
    `compare ${GAME} --try ${EXAMPLE.trial}`,
  ),
)
  .option('--try <name=value>', 'an option for the changed side only; repeatable', collect)
  .option('--base <file>', 'content changes for the base side only; repeatable', collect)
  .option('--base-set <path=value>', 'one value for the base side only; repeatable', collect)
  .option('--base-seed <text>', 'other seeds for the base side, to see what chance alone does')
  .action(async (game, flags) => (await import('./commands/compare.ts')).compare(game, flags));

botCommand(
  'tune',
  'sweep a content number over a range, or search it for a goal',
  `tune ${GAME} --sweep ${EXAMPLE.number}=20..50:5`,
  `tune ${GAME} --sweep ${EXAMPLE.number}=20..50 --goal 50% --out tuned`,
)
  .requiredOption('--sweep <path=low..high[:step]>', 'the number, and its range')
  .option('--figure <name>', 'what to follow (default: the wins of whoever has what is changed)')
  .option('--goal <value>', 'search for this value of the figure, and confirm it on fresh seeds')
  .action(async (game, flags) => (await import('./commands/tune.ts')).tune(game, flags));

withExpectFlag(
  command('merge', 'join shards into the report of one run', 'merge shard-*.json --out results'),
)
  .argument('<reports...>', 'the JSON reports of all the shards')
  .option('--out <dir>', 'write the report as JSON and HTML, with any replays')
  .action(async (paths, flags) => (await import('./commands/merge.ts')).merge(paths, flags));

command('replay', 'verify and print a saved game', 'replay battle.save.json')
  .argument('<file>', 'a save')
  .option('--recover <new file>', 'rebuild a damaged save from its log')
  .action(async (file, flags) => (await import('./commands/replay.ts')).replay(file, flags));

command('run', 'run scenarios as tests', 'run ambush.scenario.yaml', 'run seeds')
  .argument('<scenarios...>', 'files, wildcards, or folders to search for *.scenario.yaml')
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

withContentFlags(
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

refuseRepeatedFlags(program);

process.stdout.on('error', onPrintError);
// Progress and messages that cannot be shown are no reason to lose a run.
process.stderr.on('error', () => undefined);

nameAuthorsLines();
program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) fail(error);
  else if (error.exitCode !== 0) process.exitCode = EXIT.badInput;
});
