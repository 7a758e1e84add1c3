/** An example's form has no server, so it shows what it would have sent. */
function showSubmission(event: SubmitEvent): void {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const output = form.querySelector('output') ?? form.appendChild(document.createElement('output'));
  output.textContent = `It would send ${[...new FormData(form)].map(([name, value]) => `${name}=${value}`).join(', ')}`;
}

export function runExample(live: HTMLElement): void {
  live.addEventListener('submit', showSubmission);
  for (const address of live.dataset.scripts?.split(' ') ?? []) import(new URL(address, location.href).href);
}
