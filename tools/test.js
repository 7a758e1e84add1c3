// Builds, runs the suites two at a time, and ends with one count.
//   --all            adds lint, types, PostgreSQL, Firefox, WebKit, Firefox 115 and the tests that install the package.
//   --quick [name]   runs only the rules, and one element in Chromium.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { findChrome } from './chrome.js';
import { execute, inBrowser, inNode, script, testFiles } from './testing/suites.js';

/** Each suite keeps about one core busy, and WebKit's needs 4 GB. */
const AT_ONCE = Math.min(2, availableParallelism());

const { values: flags, positionals } = parseArgs({
  options: { all: { type: 'boolean' }, quick: { type: 'boolean' } },
  allowPositionals: true,
});

function quickSuites(name = 'simon') {
  const files = testFiles(/^test\/(games\/\w+|leaderboard\/leaderboard)\.browser\.js$/);
  const names = files.map((file) => /(\w+)\.browser/.exec(file)[1]);
  if (!names.includes(name)) {
    console.error(`There are no tests called "${name}". Choose from ${names.join(', ')}.`);
    process.exit(1);
  }
  return [inNode('rules', /^test\/(core|games)\/.*\.node\.js$/), inBrowser('chromium', files[names.indexOf(name)])];
}

/** The longest come first, so that the last two end close together. */
function suites() {
  const ifAll = (...more) => (flags.all ? more : []);
  return [
    inNode('pages', /^test\/(?!builder).*\.e2e\.js$/),
    ...ifAll(inBrowser('firefox'), inBrowser('webkit')),
    inBrowser('chromium'),
    ...ifAll(inNode('installs', /\.install\.js$/)),
    inNode('builder', /^test\/builder\/.*\.e2e\.js$/),
    ...ifAll(inBrowser('firefox115')),
    inNode('node', /\.node\.js$/),
    ...ifAll(
      inNode('builder in Firefox', /\.firefox\.js$/),
      inNode('server on PostgreSQL', /^test\/server\/.*\.node\.js$/, { DATABASE: 'postgres' }),
      script('lint'),
      script('typecheck'),
    ),
  ];
}

const waiting = flags.quick ? quickSuites(...positionals) : suites();
const total = { passed: 0, failed: 0, skipped: 0 };
const failures = [];

async function runWaiting() {
  for (let suite; (suite = waiting.shift());) {
    const startedAt = performance.now();
    console.log(`Running: ${suite.name}`);
    const { ok, output, details, passed = 0, failed = 0, skipped = 0 } = await suite.run();
    // A suite that crashes has failed, even if it counted no failure.
    const faults = Math.max(failed, ok && passed ? 0 : 1);
    total.passed += passed;
    total.skipped += skipped;
    total.failed += faults;
    if (faults) failures.push(`Failed in ${suite.name}:\n${(details || 'The suite did not finish.').slice(0, 3000)}`);
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    console.log(`${output}\nDone in ${seconds} s: ${suite.name} (passed ${passed}, failed ${faults})`);
  }
}

process.env.CHROME_PATH = await findChrome();
console.log('Building.');
const build = await execute([process.execPath, 'tools/build.js', ...(flags.quick ? [] : ['--site'])]);
if (build.ok) await Promise.all(Array.from({ length: AT_ONCE }, runWaiting));
else total.failed = failures.push(`The build failed:\n${build.output}`);

// Said again here, because a long log is often kept only from its end.
for (const failure of failures) console.log(failure);
console.log(`${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`);
process.exitCode = total.failed ? 1 : 0;
