// The chooser's words in each of the kit's languages. All but English are model-translated. No element has them, so they are not in locales/.
import { translationFor } from '../../internal/games.js';
import type { Activity } from '../kinds.js';

/** An activity's name is the one that its game has in that language. */
export interface ChooserTexts extends Record<Activity, [name: string, pitch: string]> {
  choose: string;
  /** On the button that leads back to the choice. */
  back: string;
}

export const CHOOSER_TEXTS: Record<string, ChooserTexts> = {
  en: {
    choose: 'Choose an activity',
    back: 'Activities',
    'flash-deck': ['Flash cards', 'Learn the cards, a few each day.'],
    'match-board': ['Match', 'Find what goes together.'],
    'spell-pad': ['Spell', 'Type each answer.'],
  },
  ar: {
    choose: 'اختر نشاطًا',
    back: 'الأنشطة',
    'flash-deck': ['بطاقات تعليمية', 'تعلّم البطاقات، قليلًا كل يوم.'],
    'match-board': ['المطابقة', 'صِل كل بطاقة بما يناسبها.'],
    'spell-pad': ['إملاء', 'اكتب كل إجابة.'],
  },
  bn: {
    choose: 'একটি অনুশীলন বেছে নিন',
    back: 'অনুশীলনগুলো',
    'flash-deck': ['ফ্ল্যাশ কার্ড', 'প্রতিদিন কয়েকটি করে কার্ড শিখুন।'],
    'match-board': ['মিলকরণ', 'কোনটির সঙ্গে কোনটি মেলে খুঁজে বের করুন।'],
    'spell-pad': ['বানান', 'প্রতিটি উত্তর টাইপ করুন।'],
  },
  ca: {
    choose: 'Tria una activitat',
    back: 'Activitats',
    'flash-deck': ['Cartes de repàs', 'Aprèn les targetes, unes quantes cada dia.'],
    'match-board': ['Relaciona', 'Troba què va amb què.'],
    'spell-pad': ['Escriu-ho', 'Escriu cada resposta.'],
  },
  cs: {
    choose: 'Vyber si aktivitu',
    back: 'Aktivity',
    'flash-deck': ['Kartičky', 'Uč se kartičky, každý den pár.'],
    'match-board': ['Přiřazování', 'Najdi, co k sobě patří.'],
    'spell-pad': ['Pravopis', 'Napiš každou odpověď.'],
  },
  da: {
    choose: 'Vælg en aktivitet',
    back: 'Aktiviteter',
    'flash-deck': ['Huskekort', 'Lær kortene, nogle få hver dag.'],
    'match-board': ['Find svaret', 'Find det, der hører sammen.'],
    'spell-pad': ['Stav', 'Skriv hvert svar.'],
  },
  de: {
    choose: 'Wähle eine Übung',
    back: 'Übungen',
    'flash-deck': ['Lernkarten', 'Lerne die Karten, jeden Tag ein paar.'],
    'match-board': ['Zuordnen', 'Finde, was zusammengehört.'],
    'spell-pad': ['Richtig schreiben', 'Tippe jede Antwort ein.'],
  },
  el: {
    choose: 'Διάλεξε μια δραστηριότητα',
    back: 'Δραστηριότητες',
    'flash-deck': ['Κάρτες επανάληψης', 'Μάθε τις κάρτες, λίγες κάθε μέρα.'],
    'match-board': ['Αντιστοίχιση', 'Βρες τι ταιριάζει με τι.'],
    'spell-pad': ['Ορθογραφία', 'Γράψε κάθε απάντηση.'],
  },
  es: {
    choose: 'Elige una actividad',
    back: 'Actividades',
    'flash-deck': ['Tarjetas de repaso', 'Aprende las tarjetas, unas pocas cada día.'],
    'match-board': ['Relacionar', 'Encuentra qué va con qué.'],
    'spell-pad': ['Escríbelo', 'Escribe cada respuesta.'],
  },
  fa: {
    choose: 'یک فعالیت انتخاب کن',
    back: 'فعالیت‌ها',
    'flash-deck': ['فلش‌کارت', 'کارت‌ها را یاد بگیر، هر روز چند تا.'],
    'match-board': ['جورکردنی', 'پیدا کن چه چیزهایی با هم جورند.'],
    'spell-pad': ['املا', 'هر پاسخ را تایپ کن.'],
  },
  fi: {
    choose: 'Valitse tehtävä',
    back: 'Tehtävät',
    'flash-deck': ['Kertauskortit', 'Opettele kortit, muutama joka päivä.'],
    'match-board': ['Yhdistä', 'Etsi, mitkä kuuluvat yhteen.'],
    'spell-pad': ['Kirjoita oikein', 'Kirjoita jokainen vastaus.'],
  },
  fr: {
    choose: 'Choisissez une activité',
    back: 'Activités',
    'flash-deck': ['Cartes mémoire', 'Apprenez les cartes, quelques-unes par jour.'],
    'match-board': ['Associer', 'Trouvez ce qui va ensemble.'],
    'spell-pad': ['Orthographe', 'Écrivez chaque réponse.'],
  },
  he: {
    choose: 'בחרו פעילות',
    back: 'פעילויות',
    'flash-deck': ['כרטיסיות', 'למדו את הכרטיסים, כמה בכל יום.'],
    'match-board': ['התאמה', 'מצאו מה מתאים למה.'],
    'spell-pad': ['איות', 'הקלידו כל תשובה.'],
  },
  hi: {
    choose: 'एक गतिविधि चुनें',
    back: 'गतिविधियाँ',
    'flash-deck': ['फ़्लैश कार्ड', 'हर दिन कुछ कार्ड सीखें।'],
    'match-board': ['मिलान', 'सही जोड़ियाँ खोजें।'],
    'spell-pad': ['वर्तनी', 'हर उत्तर टाइप करें।'],
  },
  hu: {
    choose: 'Válassz feladatot',
    back: 'Feladatok',
    'flash-deck': ['Tanulókártyák', 'Tanuld meg a kártyákat, naponta néhányat.'],
    'match-board': ['Párosító', 'Keresd meg, mi tartozik össze.'],
    'spell-pad': ['Helyesírás', 'Írd be a válaszokat.'],
  },
  id: {
    choose: 'Pilih aktivitas',
    back: 'Aktivitas',
    'flash-deck': ['Kartu hafalan', 'Pelajari kartunya, beberapa setiap hari.'],
    'match-board': ['Menjodohkan', 'Temukan pasangannya.'],
    'spell-pad': ['Mengeja', 'Ketik setiap jawaban.'],
  },
  it: {
    choose: 'Scegli un’attività',
    back: 'Attività',
    'flash-deck': ['Flashcard', 'Impara le carte, un po’ ogni giorno.'],
    'match-board': ['Abbina', 'Trova gli abbinamenti giusti.'],
    'spell-pad': ['Ortografia', 'Scrivi ogni risposta.'],
  },
  ja: {
    choose: '学習方法を選ぼう',
    back: '学習方法',
    'flash-deck': ['暗記カード', '毎日少しずつカードを覚えよう。'],
    'match-board': ['マッチング', '合うものを見つけよう。'],
    'spell-pad': ['つづり', '答えを入力しよう。'],
  },
  ko: {
    choose: '활동을 고르세요',
    back: '활동',
    'flash-deck': ['암기 카드', '매일 조금씩 카드를 익혀요.'],
    'match-board': ['연결하기', '서로 맞는 것을 찾아요.'],
    'spell-pad': ['철자 쓰기', '답을 직접 입력해요.'],
  },
  nb: {
    choose: 'Velg en aktivitet',
    back: 'Aktiviteter',
    'flash-deck': ['Huskekort', 'Lær kortene, noen få hver dag.'],
    'match-board': ['Koble sammen', 'Finn det som hører sammen.'],
    'spell-pad': ['Staving', 'Skriv hvert svar.'],
  },
  nl: {
    choose: 'Kies een activiteit',
    back: 'Activiteiten',
    'flash-deck': ['Flitskaarten', 'Leer de kaarten, elke dag een paar.'],
    'match-board': ['Koppelen', 'Zoek wat bij elkaar hoort.'],
    'spell-pad': ['Spelling', 'Typ elk antwoord.'],
  },
  pl: {
    choose: 'Wybierz ćwiczenie',
    back: 'Ćwiczenia',
    'flash-deck': ['Fiszki', 'Ucz się kart, codziennie po kilka.'],
    'match-board': ['Dopasuj', 'Znajdź to, co do siebie pasuje.'],
    'spell-pad': ['Pisownia', 'Wpisz każdą odpowiedź.'],
  },
  pt: {
    choose: 'Escolha uma atividade',
    back: 'Atividades',
    'flash-deck': ['Cartas de revisão', 'Aprenda os cartões, alguns por dia.'],
    'match-board': ['Associar', 'Encontre o que combina.'],
    'spell-pad': ['Ortografia', 'Escreva cada resposta.'],
  },
  ro: {
    choose: 'Alege o activitate',
    back: 'Activități',
    'flash-deck': ['Fișe de învățare', 'Învață cartonașele, câteva în fiecare zi.'],
    'match-board': ['Potrivește', 'Găsește ce se potrivește.'],
    'spell-pad': ['Scrie corect', 'Scrie fiecare răspuns.'],
  },
  ru: {
    choose: 'Выберите задание',
    back: 'Задания',
    'flash-deck': ['Флеш-карточки', 'Учите карточки, понемногу каждый день.'],
    'match-board': ['Соответствия', 'Найдите, что к чему подходит.'],
    'spell-pad': ['Правописание', 'Напишите каждый ответ.'],
  },
  sv: {
    choose: 'Välj en aktivitet',
    back: 'Aktiviteter',
    'flash-deck': ['Pluggkort', 'Lär dig korten, några varje dag.'],
    'match-board': ['Para ihop', 'Hitta det som hör ihop.'],
    'spell-pad': ['Stava', 'Skriv varje svar.'],
  },
  th: {
    choose: 'เลือกกิจกรรม',
    back: 'กิจกรรม',
    'flash-deck': ['บัตรคำ', 'เรียนรู้บัตรคำวันละนิด'],
    'match-board': ['จับคู่คำตอบ', 'หาสิ่งที่เข้าคู่กัน'],
    'spell-pad': ['สะกดคำ', 'พิมพ์คำตอบทีละข้อ'],
  },
  tr: {
    choose: 'Bir etkinlik seç',
    back: 'Etkinlikler',
    'flash-deck': ['Bilgi kartları', 'Kartları öğren, her gün birkaç tane.'],
    'match-board': ['Eşleştir', 'Birbirine uyanları bul.'],
    'spell-pad': ['Doğru yaz', 'Her cevabı yaz.'],
  },
  uk: {
    choose: 'Виберіть завдання',
    back: 'Завдання',
    'flash-deck': ['Флешкартки', 'Вчіть картки, потроху щодня.'],
    'match-board': ['Відповідності', 'Знайдіть, що до чого пасує.'],
    'spell-pad': ['Правопис', 'Напишіть кожну відповідь.'],
  },
  vi: {
    choose: 'Chọn một hoạt động',
    back: 'Hoạt động',
    'flash-deck': ['Thẻ ghi nhớ', 'Học các thẻ, mỗi ngày một ít.'],
    'match-board': ['Nối thẻ', 'Tìm những gì đi với nhau.'],
    'spell-pad': ['Chính tả', 'Gõ từng câu trả lời.'],
  },
  zh: {
    choose: '选择一项活动',
    back: '活动',
    'flash-deck': ['闪卡', '每天学几张卡片。'],
    'match-board': ['连连看', '找出相配的内容。'],
    'spell-pad': ['拼写', '输入每个答案。'],
  },
  'zh-Hant': {
    choose: '選擇一項活動',
    back: '活動',
    'flash-deck': ['閃卡', '每天學幾張卡片。'],
    'match-board': ['連連看', '找出相配的內容。'],
    'spell-pad': ['拼字', '輸入每個答案。'],
  },
};

/** The language that the chooser speaks for a game in this one. */
export function chooserLanguage(lang: string): string {
  const name = translationFor(lang);
  return Object.hasOwn(CHOOSER_TEXTS, name) ? name : 'en';
}
