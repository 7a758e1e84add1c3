// The kinds of check. Each is `{ name, run }`, and `run` resolves to its output, its counts, and what went wrong.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';

export function execute([command, ...args], env = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], env: { ...process.env, ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  return new Promise((resolve) =>
    child.on('error', (error) => (output += error)).on('close', (code) => resolve({ ok: code === 0, output })),
  );
}

/** The files in test/ whose paths match. */
export function testFiles(pattern) {
  return readdirSync('test', { recursive: true })
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
    .filter((file) => pattern.test(file));
}

/** A script of the package. It counts as one test. */
export function script(name) {
  return {
    name,
    async run() {
      const { ok, output } = await execute(['npm', 'run', name]);
      return { ok, output, passed: Number(ok), details: output };
    },
  };
}

export function inNode(name, pattern, env) {
  const flags = ['--test', '--test-reporter=spec', '--test-concurrency=1'];
  return {
    name,
    async run() {
      const { ok, output } = await execute([process.execPath, ...flags, ...testFiles(pattern)], env);
      const figure = (label) => Number(new RegExp(`ℹ ${label} (\\d+)`).exec(output)?.[1] ?? 0);
      const counts = {
        passed: figure('pass'),
        failed: figure('fail') + figure('cancelled'),
        skipped: figure('skipped'),
      };
      return { ok, output, ...counts, details: output.split('failing tests:')[1] };
    },
  };
}

/** With no `file`, all that the engine runs. */
export function inBrowser(engine, file) {
  const report = `reports/${engine}.json`;
  const runner = [process.execPath, 'node_modules/@web/test-runner/dist/bin.js', ...(file ? ['--files', file] : [])];
  const display = engine === 'webkit' && !process.env.DISPLAY ? ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24'] : [];
  return {
    name: `components in ${engine}`,
    async run() {
      rmSync(report, { force: true });
      const result = await execute([...display, ...runner], { ENGINE: engine });
      const { errors = [], ...counts } = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {};
      return { ...result, ...counts, details: errors.join('\n') };
    },
  };
}
