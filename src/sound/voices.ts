// Which of the device's voices reads a language.

/** Apple's joke and robot voices. Chrome gives only their names, which macOS translates. */
const NOVELTIES = `Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Eddy, Flo, Fred, Good News, Grandma,
  Grandpa, Hysterical, Jester, Junior, Kathy, Organ, Pipe Organ, Princess, Ralph, Reed, Rocko, Sandy, Shelley, Superstar,
  Trinoids, Whisper, Wobble, Zarvox`.split(/,\s+/);
/** Safari and Firefox give an identifier too, which stays in English. */
const NOVELTY_ID = new RegExp(`com\\.apple\\.(eloquence\\.|.*\\.(${NOVELTIES.join('|').replaceAll(' ', '')})$)`, 'i');
/** The jokes are American. Where their names are translated, this plain voice still comes before them. */
const PLAIN_NAME = /^Samantha/;

/** Cantonese and Mandarin share `zh`, and are told apart by their region. */
const CANTONESE = /^zh-(yue|(hant-)?(hk|mo))\b/;
const SAME_LANGUAGE: Record<string, string | undefined> = { no: 'nb' };

interface Spoken {
  language: string;
  region?: string;
}

/** `Intl` knows the other codes that devices use, such as `iw` and `eng`, and a language's likeliest region. */
function spokenAs(given: string): Spoken | undefined {
  const tag = given.toLowerCase().replaceAll('_', '-');
  if (CANTONESE.test(tag)) return { language: 'yue', region: 'HK' };
  try {
    // What follows the region differs from one device to the next.
    const { language, region } = new Intl.Locale(
      /^[a-z]+(-[a-z]{4}\b)?(-([a-z]{2}|\d{3})\b)?/.exec(tag)?.[0] ?? '',
    ).maximize();
    return { language: SAME_LANGUAGE[language] ?? language, region };
  } catch {
    return undefined;
  }
}

/**
 * Chrome on Android lists every language, and reads one that is not installed in an English voice. Only those that the
 * device is set to can be counted on.
 */
function isInstalled({ language }: Spoken): boolean {
  const listsAll = /Android.*Chrome/.test(navigator.userAgent);
  return !listsAll || ['en', ...navigator.languages].some((own) => spokenAs(own)?.language === language);
}

function isNovelty({ voiceURI, name }: SpeechSynthesisVoice): boolean {
  return NOVELTY_ID.test(voiceURI) || NOVELTIES.includes(String(name).split(' (')[0]);
}

/** A voice on the device, because any other sends the words away. */
export function voiceFor(tag: string): SpeechSynthesisVoice | undefined {
  const wanted = spokenAs(tag);
  if (!wanted || !isInstalled(wanted)) return undefined;
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService !== false && !isNovelty(voice))
    .filter(({ lang }) => spokenAs(lang)?.language === wanted.language);
  // Safari calls every voice the default.
  const hasDefault = voices.some((voice) => !voice.default);
  const isRegionNamed = /[-_]/.test(tag);
  const merit = (voice: SpeechSynthesisVoice): number =>
    Number(spokenAs(voice.lang)?.region === wanted.region) * (isRegionNamed ? 8 : 2) +
    Number(hasDefault && Boolean(voice.default)) * 4 +
    Number(PLAIN_NAME.test(voice.name));
  return voices.sort((one, other) => merit(other) - merit(one))[0];
}
