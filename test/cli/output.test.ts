import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { folder } from './turnwright.ts';

const shell = (line) =>
  spawnSync(line.replace('turnwright', 'node dist/cli/main.js'), { shell: true, encoding: 'utf8' });

test('a reader that closes the pipe early is no fault', async () => {
  const command = spawn('node', ['dist/cli/main.js', 'content', 'delve']);
  command.stdout.destroy();
  const [messages, [status]] = await Promise.all([text(command.stderr), once(command, 'exit')]);
  expect([status, messages]).toEqual([0, '']);
});

describe.runIf(existsSync('/dev/full'))('on a full disk', () => {
  test.each(['content race', 'run seeds/race --json', 'soak race --games 1 --save 0', '--help'])(
    '%s says so, and exits with 2',
    (line) => {
      expect(shell(`turnwright ${line} > /dev/full`)).toMatchObject({
        status: 2,
        stderr: 'the output could not be written: no space left on device\n',
      });
    },
  );

  test('output that fits only in part is no success', () => {
    const { status, stderr } = shell(
      `ulimit -f 1; turnwright content race > ${join(folder, 'cut')}`,
    );
    expect([status, stderr]).toEqual([2, 'the output could not be written: file too large\n']);
  });

  test('messages that cannot be written leave the exit code as it is', () => {
    expect(shell('turnwright content chess 2> /dev/full').status).toBe(2);
  });
});

test.runIf(existsSync('/dev/zero'))('input without end is refused at the limit', () => {
  expect(shell('turnwright replay /dev/zero').stderr).toMatch('over the limit of 64 MB');
});
