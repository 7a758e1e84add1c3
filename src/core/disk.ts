/** Why a download from this address has to fail, if that is because the page was opened from disk. */
export function diskAdvice(address: string): string | undefined {
  const isLocal = globalThis.location?.protocol === 'file:' && !/^(https?|data|blob):/i.test(address);
  return isLocal ? 'A page that is opened from disk cannot read other files: put both on a web server.' : undefined;
}
