// The words that people head a column with, in the kit's languages. Model-translated.
import { languageNamed, LANGUAGE_TAGS } from './language-names.js';

/** What a heading says of its column. An `aside` is no side of a card, and a `side` may be either. */
export type Role = 'face' | 'match' | 'side' | 'aside';

export interface Heading {
  role: Role;
  /** Equal for words that translate each other, as a card's two sides do and a header's names do not. */
  sense: string;
  /** It is a language's name or tag, and no more. */
  isLanguage?: boolean;
}

/** Each line is one sense. */
const SENSES: Record<Role, string[]> = {
  face: [
    'word words vocab vocabulary headword entry lemma wort wörter vokabel vokabeln mot mots vocabulaire palabra palabras vocabulario parola parole palavra paraula woord woorden ord sana słowo słówko slovo slovíčko szó cuvânt kelime sözcük kata từ λέξη слово слова كلمة الكلمة واژه کلمه מילה शब्द শব্দ คำ คำศัพท์ 単語 語彙 言葉 단어 单词 單字 單詞 词语 詞語 词 词汇 生词',
    'term terms begriff terme término termine termo begrip begreb begrepp termi pojęcie pojem термин термін 用語 용어 术语',
    'question questions frage pregunta domanda pergunta vraag spørgsmål spørsmål fråga kysymys pytanie otázka kérdés întrebare soru pertanyaan câu-hỏi ερώτηση вопрос питання سؤال السؤال پرسش سوال שאלה प्रश्न প্রশ্ন คำถาม 質問 問題 질문 问题',
    'front vorderseite recto anverso frente fronte voorkant 表面 앞면 正面',
    'expression phrase ausdruck expresión 表現',
    'prompt clue',
    'source original',
  ],
  match: [
    'translation translations übersetzung traduction traducción traduzione tradução traducció vertaling oversættelse oversettelse översättning käännös tłumaczenie překlad fordítás traducere çeviri terjemahan bản-dịch dịch μετάφραση перевод переклад ترجمة الترجمة ترجمه תרגום अनुवाद অনুবাদ คำแปล 翻訳 訳 日本語訳 번역 翻译 翻譯',
    'meaning meanings sense gloss bedeutung sens signification significado significato significat betekenis betydning betydelse merkitys znaczenie význam jelentés anlam anlamı arti makna nghĩa σημασία значение значення معنى المعنى معنی משמעות פירוש अर्थ অর্থ ความหมาย 意味 뜻 의미 意思 释义 釋義 含义',
    'definition definitions def definición definizione definição definició definitie definisjon määritelmä definicja definice definiție tanım definisi ορισμός определение визначення تعريف تعریف הגדרה परिभाषा 定義 정의 定义',
    'answer answers antwort réponse respuesta risposta resposta antwoord svar vastaus odpowiedź odpověď válasz răspuns cevap jawaban trả-lời đáp-án απάντηση ответ відповідь جواب الإجابة پاسخ תשובה उत्तर উত্তর คำตอบ 答え 解答 답 정답 答案',
    'back rückseite verso reverso retro achterkant 裏面 뒷면 背面',
    'target',
    'capital hauptstadt capitale hoofdstad hovedstad huvudstad pääkaupunki stolica hlavní-město főváros başkent ibu-kota thủ-đô πρωτεύουσα столица столиця العاصمة پایتخت בירה राजधानी রাজধানী เมืองหลวง 首都 수도',
  ],
  side: [
    'country land pays país paese maa kraj země ország țară ülke negara quốc-gia χώρα страна країна الدولة کشور מדינה देश দেশ ประเทศ 国 国家 國家 나라',
    'state staat état estado',
    'city stadt ville ciudad città',
    'name nom nombre nome naam',
    'kanji hanzi character glyph symbol simplified 漢字 汉字 한자',
    'traditional',
    'verb verbe verbo',
    'infinitive infinitiv infinitif infinitivo base',
    'past preterite präteritum',
    'participle partizip perfekt',
    'singular',
    'synonym synonyms',
    'opposite antonym',
    'description beschreibung descripción',
  ],
  aside: [
    'id no nr num number index rank nummer número numéro номер 番号 번호 序号',
    'example examples sentence beispiel beispielsatz satz exemple ejemplo esempio exemplo voorbeeld przykład пример 例文 예문 예시 例句',
    'note notes comment hint explanation notiz remarque nota notas 備考 备注',
    'reading pronunciation ipa phonetic phonetics transcription transliteration romanization romaji pinyin kana hiragana furigana aussprache prononciation pronunciación транскрипция 読み 발음 拼音 音标',
    'pos speech type kind class gender article wortart artikel genus tipo 品詞 품사 词性',
    'plural',
    'category group topic tag tags deck kategorie thema catégorie categoría tema',
    'level lesson unit chapter difficulty frequency lektion kapitel niveau nivel lección',
    'url link audio sound image',
  ],
};

/** In a heading of several words, the first of these that it has counts. */
const ROLES: Role[] = ['aside', 'match', 'face', 'side'];

const LONGEST_HEADING = 60;

function plain(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

const HEADINGS = new Map(
  Object.entries(SENSES).flatMap(([role, senses]) =>
    senses.flatMap((sense) =>
      sense.split(' ').map((word): [string, Heading] => [plain(word), { role: role as Role, sense }]),
    ),
  ),
);

function wordAsHeading(word: string): Heading | undefined {
  const language = languageNamed(word) ?? LANGUAGE_TAGS.find((tag) => tag === word.toLowerCase());
  return HEADINGS.get(plain(word)) ?? (language ? { role: 'side', sense: language, isLanguage: true } : undefined);
}

/** `English word` and `example_de` are headings too, by their words. */
export function headingOf(cell: string): Heading | undefined {
  if (cell.length > LONGEST_HEADING) return undefined;
  const words = cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{M}]+/gu) ?? [];
  const whole = wordAsHeading(words.join('-'));
  if (whole || words.length > 4) return whole;
  // As one word among others, a language's tag is too often a word itself.
  const known = words.flatMap((word) => (word.length > 2 || /^\S+$/.test(cell) ? (wordAsHeading(word) ?? []) : []));
  if (!known.length || known.length * 2 < words.length) return undefined;
  const role = ROLES.find((each) => known.some((heading) => heading.role === each)) as Role;
  return { role, sense: known.map(({ sense }) => sense).join() };
}
