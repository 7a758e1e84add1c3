import { readFileSync } from 'node:fs';

/** What axe finds on a page, outside its frames. */
export async function violationsOn(page) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const { violations } = await page.evaluate(() => window.axe.run({ exclude: ['iframe'] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
