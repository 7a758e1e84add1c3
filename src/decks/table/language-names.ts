import { plainName } from '../model/names.js';

/** In English and in the language itself. Those that schools teach most are in other languages too. */
const LANGUAGES = {
  en: 'english englisch anglais inglés ingles inglese inglês engels angielski engelska engelsk английский 英語 英语 anglès angličtina anglicky englanti angol engleză ingilizce inggris tiếng-anh αγγλικά англійська الإنجليزية انگلیسی אנגלית अंग्रेज़ी ইংরেজি อังกฤษ 영어 英文',
  de: 'german deutsch allemand alemán aleman tedesco alemão duits niemiecki tyska tysk saksa němčina német almanca німецька немецкий ドイツ語 德语',
  fr: 'french français francais französisch francés frances francese francês frans francuski franska французский',
  es: 'spanish español espanol castellano spanisch espagnol spagnolo espanhol spaans hiszpański spanska испанский',
  it: 'italian italiano italienisch italien italiaans włoski',
  pt: 'portuguese português portugues portugiesisch portugais portugués portoghese',
  nl: 'dutch nederlands niederländisch néerlandais',
  la: 'latin latina latein latín latino latijn',
  ru: 'russian русский russisch russe ruso russo',
  zh: 'chinese mandarin 中文 汉语 漢語 chinesisch chinois chino',
  ja: 'japanese 日本語 japanisch japonais japonés',
  ar: 'arabic العربية عربي arabisch arabe árabe',
  pl: 'polish polski polnisch',
  tr: 'turkish türkçe türkisch',
  uk: 'ukrainian українська ukrainisch',
  el: 'greek ελληνικά griechisch',
  af: 'afrikaans',
  bg: 'bulgarian български',
  bn: 'bengali bangla বাংলা',
  ca: 'catalan català',
  cs: 'czech čeština česky',
  cy: 'welsh cymraeg',
  da: 'danish dansk',
  eo: 'esperanto',
  et: 'estonian eesti',
  eu: 'basque euskara',
  fa: 'persian farsi فارسی',
  fi: 'finnish suomi',
  fil: 'filipino tagalog',
  ga: 'irish gaeilge',
  he: 'hebrew עברית',
  hi: 'hindi हिन्दी हिंदी',
  hr: 'croatian hrvatski',
  hu: 'hungarian magyar',
  id: 'indonesian bahasa-indonesia',
  is: 'icelandic íslenska',
  ko: 'korean hangul 한국어',
  lt: 'lithuanian lietuvių',
  lv: 'latvian latviešu',
  ms: 'malay bahasa-melayu',
  nb: 'norwegian norsk',
  ro: 'romanian română',
  sk: 'slovak slovenčina',
  sl: 'slovenian slovene slovenščina',
  sr: 'serbian српски srpski',
  sv: 'swedish svenska',
  sw: 'swahili kiswahili',
  ta: 'tamil தமிழ்',
  th: 'thai ไทย',
  ur: 'urdu اردو',
  vi: 'vietnamese tiếng-việt',
};

export const LANGUAGE_TAGS = Object.keys(LANGUAGES);

// Not Intl.DisplayNames: a deck has to read the same in every browser.
const TAGS = new Map(Object.entries(LANGUAGES).flatMap(([tag, names]) => names.split(' ').map((name) => [name, tag])));

/** The tag of the language that a column is named after. */
export function languageNamed(name: string): string | undefined {
  return TAGS.get(plainName(name));
}
