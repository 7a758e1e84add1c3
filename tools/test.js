// Runs the suites and ends with one count. `--all` adds PostgreSQL, Firefox, WebKit, Firefox 115 and the tests that install the package.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { findChrome } from './chrome.js';

const all = process.argv.includes('--all');
const engines = all ? ['chromium', 'firefox', 'webkit', 'firefox115'] : ['chromium'];
const total = { passed: 0, failed: 0, skipped: 0 };
const failures = [];

function run(command, args, env = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'inherit'], env: { ...process.env, ...env } });
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
    process.stdout.write(text);
  });
  return new Promise((resolve) =>
    child.on('error', console.error).on('close', (code) => resolve({ ok: code === 0, output })),
  );
}

/** A suite that crashes has failed, even if it counted no failure. */
function count(suite, ok, { passed = 0, failed = 0, skipped = 0 }, details) {
  const faults = Math.max(failed, ok && passed ? 0 : 1);
  total.passed += passed;
  total.skipped += skipped;
  total.failed += faults;
  if (faults) failures.push(`Failed in ${suite}:\n${(details || 'The suite did not finish.').slice(0, 3000)}`);
}

async function runInNode(suffix, env) {
  const files = readdirSync('test', { recursive: true }).filter((file) => file.endsWith(suffix));
  const { ok, output } = await run(
    process.execPath,
    ['--test', '--test-reporter=spec', '--test-concurrency=1', ...files.map((file) => `test/${file}`)],
    env,
  );
  const figure = (name) => Number(new RegExp(`ℹ ${name} (\\d+)`).exec(output)?.[1] ?? 0);
  const counts = { passed: figure('pass'), failed: figure('fail') + figure('cancelled'), skipped: figure('skipped') };
  count(`*${suffix}`, ok, counts, output.split('failing tests:')[1]);
}

async function runInBrowser(engine) {
  const report = `reports/${engine}.json`;
  rmSync(report, { force: true });
  const runner = [process.execPath, 'node_modules/@web/test-runner/dist/bin.js'];
  const needsDisplay = engine === 'webkit' && !process.env.DISPLAY;
  const [command, ...args] = needsDisplay ? ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24', ...runner] : runner;
  const { ok } = await run(command, args, { ENGINE: engine });
  const { errors = [], ...counts } = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {};
  console.log(`Components in ${engine}:`, counts);
  count(engine, ok, counts, errors.join('\n'));
}

process.env.CHROME_PATH = await findChrome();
await runInNode('.node.js');
if (all) await runInNode('routes.node.js', { DATABASE: 'postgres' });
for (const engine of engines) await runInBrowser(engine);
await runInNode('.e2e.js');
if (all) await runInNode('.firefox.js');
if (all) await runInNode('.install.js');

// Said again here, because a long log is often kept only from its end.
for (const failure of failures) console.log(failure);
console.log(`${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`);
process.exitCode = total.failed ? 1 : 0;
