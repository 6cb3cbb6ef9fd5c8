import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gameOf, parseYaml } from '../../engine/content/documents.ts';
import { InputError, knownName, messageOf, withContext } from '../../engine/errors.ts';
import { runScenario } from '../../engine/history/scenario.ts';
import { GAME_IDS, loadGame } from '../../project/rules.ts';
import type { JsonFlag } from '../io.ts';
import { EXIT, printResult, readSource, sanitize, withFileErrors } from '../io.ts';
import { expandWildcards } from '../wildcards.ts';

interface ScenarioResult {
  readonly file: string;
  readonly name: string;
  readonly passed: boolean;
  readonly failures: readonly string[];
  /** Why it could not be run at all. It is the one failure too. */
  readonly error?: string;
}

/** A folder stands for every `*.scenario.yaml` in or below it. */
function scenariosAt(path: string): string[] {
  if (!withFileErrors(path, () => statSync(path).isDirectory())) return [path];
  const names = withFileErrors(path, () =>
    readdirSync(path, { recursive: true, encoding: 'utf8' }),
  );
  const found = names.filter((name) => /\.scenario\.ya?ml$/i.test(name)).sort();
  if (found.length === 0) throw new InputError(`${path}: there is no *.scenario.yaml in it`);
  return found.map((name) => join(path, name));
}

async function runFile(file: string): Promise<ScenarioResult> {
  const document = parseYaml(readSource(file));
  const named = gameOf(document, 'scenario');
  const id = withContext(document.placeOf(['game']), () => knownName('game', named, GAME_IDS));
  const { name, failures } = runScenario(await loadGame(id), document);
  return { file, name, passed: failures.length === 0, failures };
}

function resultOfError(file: string, cause: unknown): ScenarioResult {
  if (!(cause instanceof InputError)) {
    const failures = [`${file}: the rules fail: ${messageOf(cause)}`];
    return { file, name: '', passed: false, failures };
  }
  return { file, name: '', passed: false, failures: [cause.message], error: cause.message };
}

async function runAllAt(path: string): Promise<ScenarioResult[]> {
  try {
    const results: ScenarioResult[] = [];
    for (const file of scenariosAt(path))
      results.push(await runFile(file).catch((cause: unknown) => resultOfError(file, cause)));
    return results;
  } catch (cause) {
    return [resultOfError(path, cause)];
  }
}

export async function run(paths: readonly string[], flags: JsonFlag): Promise<void> {
  const scenarios: ScenarioResult[] = [];
  for (const path of expandWildcards(paths)) scenarios.push(...(await runAllAt(path)));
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
    flags,
    { passed, failed, scenarios, error },
    [...lines, `${passed} passed, ${failed} failed`].join('\n'),
  );
  if (error) console.error(sanitize(error));
  if (failed > 0) process.exitCode = error ? EXIT.badInput : EXIT.failedCheck;
}
