import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gameOf, parseYaml } from '../../engine/content/documents.ts';
import { InputError, knownName, messageOf, withContext } from '../../engine/errors.ts';
import { runScenario } from '../../engine/history/scenario.ts';
import { GAME_IDS, loadGame } from '../../games/rules.ts';
import { EXIT, onDisk, plain, printResult, readSource } from '../io.ts';
import { expandWildcards } from '../wildcards.ts';

interface Verdict {
  readonly file: string;
  readonly name: string;
  readonly passed: boolean;
  readonly failures: readonly string[];
  /** Why it could not be run at all. It is the one failure too. */
  readonly error?: string;
}

/** A folder stands for every `*.scenario.yaml` in or below it. */
function scenariosAt(path: string): string[] {
  if (!onDisk(path, () => statSync(path).isDirectory())) return [path];
  const names = onDisk(path, () => readdirSync(path, { recursive: true, encoding: 'utf8' }));
  const found = names.filter((name) => /\.scenario\.ya?ml$/i.test(name)).sort();
  if (found.length === 0) throw new InputError(`${path}: there is no *.scenario.yaml in it`);
  return found.map((name) => join(path, name));
}

async function judge(file: string): Promise<Verdict> {
  const document = parseYaml(readSource(file));
  const named = gameOf(document, 'scenario');
  const id = withContext(document.placeOf(['game']), () => knownName('game', named, GAME_IDS));
  const { name, failures } = runScenario(await loadGame(id), document);
  return { file, name, passed: failures.length === 0, failures };
}

function unfinished(file: string, cause: unknown): Verdict {
  if (!(cause instanceof InputError)) {
    const failures = [`${file}: the rules fail: ${messageOf(cause)}`];
    return { file, name: '', passed: false, failures };
  }
  return { file, name: '', passed: false, failures: [cause.message], error: cause.message };
}

async function judgeAllAt(path: string): Promise<Verdict[]> {
  try {
    const verdicts: Verdict[] = [];
    for (const file of scenariosAt(path))
      verdicts.push(await judge(file).catch((cause: unknown) => unfinished(file, cause)));
    return verdicts;
  } catch (cause) {
    return [unfinished(path, cause)];
  }
}

export async function run(paths: readonly string[], flags: { json?: boolean }): Promise<void> {
  const scenarios: Verdict[] = [];
  for (const path of expandWildcards(paths)) scenarios.push(...(await judgeAllAt(path)));
  const errors = scenarios.flatMap((each) => each.error ?? []);
  const error = errors.length > 0 ? errors.join('\n') : undefined;
  if (error && scenarios.length === 1) throw new InputError(error);
  const passed = scenarios.filter((each) => each.passed).length;
  const failed = scenarios.length - passed;
  const lines = scenarios.flatMap(({ file, name, failures }) => [
    `${failures.length === 0 ? 'ok  ' : 'FAIL'}  ${name ? `${name} (${file})` : file}`,
    ...failures.map((failure) => failure.replace(/^/gm, '      ')),
  ]);
  printResult(
    flags.json,
    { passed, failed, scenarios, error },
    [...lines, `${passed} passed, ${failed} failed`].join('\n'),
  );
  if (error) console.error(plain(error));
  if (failed > 0) process.exitCode = error ? EXIT.badInput : EXIT.failedCheck;
}
