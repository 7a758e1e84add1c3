// A visitor to a campaign. `scope` is a page, or a frame in one.
import { part } from './e2e.js';

/** At the pace of a quick person, which the server insists on. */
export async function spell(scope, answers) {
  for (const answer of answers) {
    await part(scope, 'input').pressSequentially(answer, { delay: 40 });
    await part(scope, 'input').press('Enter');
  }
}

export async function claim(scope, email) {
  await scope.getByLabel('Your e-mail address').fill(email);
  await scope.getByRole('checkbox').check();
  await scope.getByRole('button', { name: 'Get my code' }).click();
}

export const codeShown = (scope) => scope.locator('output.code').innerText();

export async function saveAs(scope, name) {
  await part(scope, 'name').fill(name);
  await part(scope, 'save').click();
}
