// Mail filters put a link inside one of their own. Each of these gives back the text at its old length, so that places in it hold.

type Unwrap = [link: RegExp, inside: (...groups: string[]) => string];

const BASE64_URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Gives nothing for what is no base64. */
function fromBase64(text: string): string {
  try {
    return atob(text.replace(/=+$/, '').replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return '';
  }
}

/** Byte by byte, since a result is ASCII and a link that is cut off may end in half a character. */
function unescaped(text: string): string {
  return text.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** A `*` stands for the next of the characters that follow the link, and `**A`, `**B`… for the next two, three… */
function withStarsFilled(link: string, taken: string): string {
  const characters = [...fromBase64(taken)];
  return link.replace(/\*(?:\*([\w-]))?/g, (_, run?: string) =>
    characters.splice(0, run ? BASE64_URL.indexOf(run) + 2 : 1).join(''),
  );
}

const UNWRAPS: Unwrap[] = [
  // Proofpoint 3.
  [/\/v3\/__((?:(?!\/v3\/__)\S)+?)__;([\w-]*)!/g, withStarsFilled],
  // Proofpoint 2.
  [/\/v2\/url\?u=?([\w.-]+)/g, (link) => unescaped(link.replaceAll('-', '%').replaceAll('_', '/'))],
  // Sophos.
  [/\.sophos\.com\/?\?d=?[\w.-]+&(?:amp;)?u=?([\w+/=%-]+)/g, (link) => fromBase64(unescaped(link))],
  // Outlook's Safe Links, Google, Barracuda, Cisco and most others only escape it.
  [/(%[\w%.*!$~-]+)/g, unescaped],
];
/** A forwarded mail has been through several. */
const MOST_FILTERS = 3;

export function withoutFilters(text: string): string {
  let plain = text;
  for (let round = 0; round < MOST_FILTERS; round++) {
    for (const [link, inside] of UNWRAPS) {
      // At its end, as what an escape ends may be the rest of a word.
      plain = plain.replace(link, (whole, ...groups: string[]) => inside(...groups).padEnd(whole.length));
    }
  }
  return plain;
}
