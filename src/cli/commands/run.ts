import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gameOf, parseYaml } from '../../engine/content/documents.ts';
import { InputError, knownName, within } from '../../engine/errors.ts';
import { runScenario } from '../../engine/history/scenario.ts';
import { GAME_IDS, loadGame } from '../../games/rules.ts';
import { EXIT, onDisk, printResult, readSource } from '../io.ts';

interface Verdict {
  readonly file: string;
  readonly name: string;
  readonly passed: boolean;
  readonly failures: readonly string[];
}

/** A folder stands for every `*.scenario.yaml` in or below it. */
function scenariosAt(path: string): string[] {
  if (!onDisk(path, () => statSync(path).isDirectory())) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
  const found = names.filter((name) => /\.scenario\.ya?ml$/i.test(name)).sort();
  if (found.length === 0) throw new InputError(`${path}: there is no *.scenario.yaml in it`);
  return found.map((name) => join(path, name));
}

async function judge(file: string): Promise<Verdict> {
  const document = parseYaml(readSource(file));
  const named = gameOf(document, 'scenario');
  const id = within(document.placeOf(['game']), () => knownName('game', named, GAME_IDS));
  const { name, failures } = runScenario(await loadGame(id), document);
  return { file, name, passed: failures.length === 0, failures };
}

export async function run(paths: readonly string[], flags: { json?: boolean }): Promise<void> {
  const scenarios: Verdict[] = [];
  for (const file of paths.flatMap(scenariosAt)) scenarios.push(await judge(file));
  const passed = scenarios.filter((each) => each.passed).length;
  const failed = scenarios.length - passed;
  const lines = scenarios.flatMap(({ file, name, failures }) => [
    `${failures.length === 0 ? 'ok  ' : 'FAIL'}  ${name ? `${name} (${file})` : file}`,
    ...failures.map((failure) => `      ${failure}`),
  ]);
  printResult(
    flags.json,
    { passed, failed, scenarios },
    [...lines, `${passed} passed, ${failed} failed`].join('\n'),
  );
  if (failed > 0) process.exitCode = EXIT.failedCheck;
}
