// Runs the suites and ends with one count. `--all` adds PostgreSQL, Firefox, WebKit, Firefox 115 and the tests that install the package.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { findChrome } from './chrome.js';

const all = process.argv.includes('--all');
const engines = all ? ['chromium', 'firefox', 'webkit', 'firefox115'] : ['chromium'];
const total = { passed: 0, failed: 0, skipped: 0 };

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
function count(ok, { passed = 0, failed = 0, skipped = 0 }) {
  total.passed += passed;
  total.skipped += skipped;
  total.failed += Math.max(failed, ok && passed ? 0 : 1);
}

async function runInNode(suffix, env) {
  const files = readdirSync('test', { recursive: true }).filter((file) => file.endsWith(suffix));
  const { ok, output } = await run(
    process.execPath,
    ['--test', '--test-reporter=spec', '--test-concurrency=1', ...files.map((file) => `test/${file}`)],
    env,
  );
  const figure = (name) => Number(new RegExp(`ℹ ${name} (\\d+)`).exec(output)?.[1] ?? 0);
  count(ok, { passed: figure('pass'), failed: figure('fail') + figure('cancelled'), skipped: figure('skipped') });
}

async function runInBrowser(engine) {
  const report = `reports/${engine}.json`;
  rmSync(report, { force: true });
  const runner = [process.execPath, 'node_modules/@web/test-runner/dist/bin.js'];
  const needsDisplay = engine === 'webkit' && !process.env.DISPLAY;
  const [command, ...args] = needsDisplay ? ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24', ...runner] : runner;
  const { ok } = await run(command, args, { ENGINE: engine });
  const counts = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {};
  console.log(`Components in ${engine}:`, counts);
  count(ok, counts);
}

process.env.CHROME_PATH = await findChrome();
await runInNode('.node.js');
if (all) await runInNode('routes.node.js', { DATABASE: 'postgres' });
for (const engine of engines) await runInBrowser(engine);
await runInNode('.e2e.js');
if (all) await runInNode('.firefox.js');
if (all) await runInNode('.install.js');

console.log(`${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`);
process.exitCode = total.failed ? 1 : 0;
