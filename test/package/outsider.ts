import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import send from 'send';
import { ROOT } from '../../scripts/checkout.js';

/** Nothing of the checkout's may stand in for what the package lacks. */
const env = {
  ...process.env,
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(join(ROOT, 'node_modules')))
    .join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  NO_COLOR: '1',
  FORCE_COLOR: '0',
};

/** Runs a program that must succeed, and returns all that it printed. */
export function run(cwd, program, ...words) {
  const { status, stdout, stderr, error } = spawnSync(program, words, {
    cwd,
    env,
    encoding: 'utf8',
  });
  if (status !== 0) throw error ?? new Error(`${program} ${words.join(' ')}\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** The command as `npm install -g` installed it. */
export function turnwright(...words) {
  const { OUTSIDE } = process.env;
  return run(OUTSIDE, join(OUTSIDE, 'global/bin/turnwright'), ...words);
}

/** Makes a project and installs it. */
export function installed(name, template) {
  const project = JSON.parse(turnwright('new', name, '--template', template, '--json'));
  run(project.folder, 'npm', 'install');
  return project;
}

/** Runs `npm start` in a project for as long as `visit` takes with the address that it prints. */
export async function whileStarted(cwd, port, visit) {
  const words = ['start', '--', '--port', port];
  const npm = spawn('npm', words, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 2] });
  const address = new Promise((resolve, reject) => {
    npm.stdout.on('data', (text) => /http:\S+/.exec(text)?.forEach(resolve));
    npm.on('exit', (code) => reject(new Error(`npm start ended with ${code}`)));
  });
  const found = await address;
  try {
    await visit(found);
  } finally {
    process.kill(-npm.pid);
    await once(npm, 'close');
  }
}

/** Serves a folder under a sub-path, and nothing anywhere else, as a static host would. */
export async function whileHosted(root, port, visit) {
  const prefix = '/some/sub-path';
  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    if (path.startsWith(`${prefix}/`))
      send(request, path.slice(prefix.length), { root }).pipe(response);
    else response.writeHead(404).end();
  }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  try {
    await visit(`http://127.0.0.1:${port}${prefix}/`);
  } finally {
    server.close().closeAllConnections();
  }
}
