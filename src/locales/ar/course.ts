// Fixed numbers are in words, because some regions write 7 and others ٧.
import type { CourseMessages } from '../en/course.js';
import { plural } from '../helpers.js';
import { beads, points } from './counts.js';
import { ltr } from './direction.js';

const FINGERS = { thumb: 'بالإبهام', index: 'بالسبابة', middle: 'بالوسطى' };
/** From one to five beads, in the accusative. */
const MOVED = ['', 'خرزة واحدة', 'خرزتين', 'ثلاث خرزات', 'أربع خرزات', 'خمس خرزات'];

const inColumn = (place: string, sentence: string): string => (place ? `${place}: ${sentence}` : sentence);

export const course: CourseMessages = {
  today: 'اليوم',
  planFirst: 'هيا نتعرّف إلى الخرزات.',
  plan({ count, title, write }) {
    const lessons = plural('ar', count, {
      one: 'درسًا واحدًا',
      two: 'درسين',
      few: `${write(count)} دروس`,
      other: `${write(count)} درسًا`,
    });
    if (!title) return `راجع ${lessons}.`;
    return count > 0 ? `راجع ${lessons}، ثم تعلّم: ${title}` : `الدرس التالي: ${title}`;
  },
  dayOver: 'هذا يكفي اليوم. أحسنت!',
  start: 'ابدأ',
  more: 'المزيد',
  finished: 'صرت تعرف الجمع والطرح!',
  whatNext: 'الآن تعلّم الضرب في التدريب، من المستوى العاشر. ثم جرّب أول اختبار: كيو عشرة.',

  stateNext: 'التالي',
  stateDue: 'راجع',
  stateStarted: 'بدأت',
  stateMastered: 'تمّ',

  familyBeads: 'أول الخرزات',
  familyDirect: 'أول جمع وطرح',
  familyPlaces: 'العشرات والمئات',
  familyFive: 'أصدقاء الخمسة',
  familyTen: 'أصدقاء العشرة',
  familyMixed: 'الخمسة والعشرة معًا',
  familyLong: 'كل جمع وطرح',

  sum: ({ text }) => ltr(text),
  titleSet: ({ least, most }) => `مثّل من ${least} إلى ${most}`,
  titleRead: ({ least, most }) => `اقرأ من ${least} إلى ${most}`,
  titleFive: 'خرزة الخمسة',
  titleDirect: ({ number, minus }) => (minus ? `نطرح من ${number}` : `نجمع حتى ${number}`),
  titleTens: 'العشرات',
  titleHundreds: 'المئات',
  titleTwoDigits: 'نحسب بالعشرات',
  titlePairs: ({ whole }) => `عددان يصنعان ${whole}`,
  titleFiveAndMore: 'خمسة وأكثر',
  titleRules: ({ list, friends }) => `${list} بمساعدة ${friends}`,
  titleBothWays: 'نجمع أم نطرح؟',
  titleHead: ({ most }) => `في رأسك، حتى ${most}`,
  titleLongSums: 'مسائل أطول',
  titleThreeDigits: 'نحسب بالمئات',
  titleRunUp: 'لعبة السلّم',
  titleRunDown: 'ونرجع إلى الصفر',

  introBar: 'نعدّ الخرزة حين تصل إلى العارضة في الوسط.',
  introRead: 'الآن تخبرك الخرزات بعدد.',
  introZero: 'لا خرزات عند العارضة؟ هذا صفر.',
  introFive: 'الخرزة العلوية تساوي خمسة.',
  introSpare: 'الخرزات الباقية لمسائل كبيرة فيما بعد. دعها ترتاح.',
  introFiveAndMore: 'بعد الخمسة، نستعمل الخرزة العلوية والسفلية معًا.',
  introAdd: 'لتجمع، قرّب خرزات أخرى إلى العارضة.',
  introTake: 'لتطرح، أبعد خرزات عن العارضة.',
  introTens: 'هذا عمود العشرات. الخرزة السفلية فيه تساوي عشرة.',
  introHundreds: 'هذا عمود المئات. الخرزة السفلية فيه تساوي مئة.',
  introLeftFirst: 'ابدأ بأكبر جزء في العدد.',
  introHead: 'ستختبئ الخرزات بعد قليل. تخيّلها في رأسك.',
  introPairs: 'عددان صغيران يصنعان عددًا أكبر.',
  introWhichWay: 'انظر إلى الإشارة أولًا: نجمع أم نطرح؟',
  introCarryOn: 'أحيانًا تحتاج العشرات إلى صديق أيضًا.',
  introBorrowOn: 'أحيانًا لا نجد خرزة عشرة لنأخذها.',
  introOneAtATime: 'احسب عددًا بعد عدد.',
  introRunUp: 'أضف واحدًا، ثم اثنين، ثم ثلاثة، وأكمل.',
  introRunDown: 'الآن اطرح واحدًا، ثم اثنين، ثم ثلاثة، حتى الصفر.',

  stroke({ finger, beads: count, isTop, up, place }) {
    const top = count === 1 ? 'الخرزة العلوية' : `${MOVED[count]} من الأعلى`;
    return inColumn(place, `${up ? 'ارفع' : 'أنزل'} ${isTop ? top : MOVED[count]} ${FINGERS[finger]}.`);
  },
  first: ({ number, minus }) => (minus ? `اطرح ${number}.` : `أضف ${number}.`),
  next: ({ number, minus }) => (minus ? `الآن اطرح ${number}.` : `الآن أضف ${number}.`),
  made: ({ number, minus }) => (minus ? `أنت طرحت ${number}.` : `أنت أضفت ${number}.`),
  wanted: ({ number, minus }) => (minus ? `نريد أن نطرح ${number}.` : `نريد أن نضيف ${number}.`),
  noRoom: ({ number, minus }) =>
    minus ? `الخرزات لا تكفي لنطرح ${number}.` : `الخرزات لا تكفي لنضيف ${number}.`,
  lookAt: ({ number, minus }) =>
    minus ? `انظر مرة أخرى كيف نطرح ${number}.` : `انظر مرة أخرى كيف نضيف ${number}.`,
  make: ({ number }) => `مثّل ${number} بالخرزات.`,
  shows: ({ number }) => `هذا ${number}.`,
  youMade: ({ number }) => `أنت مثّلت ${number}.`,
  itIs: ({ number }) => `الجواب ${number}.`,
  askPair: ({ part, whole }) => `كم نضيف إلى ${part} ليصير ${whole}؟`,
  pair: ({ part, rest, whole }) => `${part} و${rest} يصنعان ${whole}.`,

  askSum: 'احسب بالخرزات.',
  askRead: 'ما هذا العدد؟',
  askHidden: 'ما العدد الذي رأيته؟',
  askTotal: 'كم الناتج؟',
  lookWell: 'انظر وتذكّر.',
  howToCount: 'عُدّ الخرزات التي عند العارضة.',
  howToCountFive: 'الخرزة العلوية بخمسة. أكمل العدّ بعدها.',
  howToReadColumns: 'اقرأ كل عمود، وابدأ بالأكبر.',
  howToPair: 'عُدّ الحلقات الفارغة.',
  moveFirst: 'حرّك الخرزات أولًا.',
  pressNumber: 'اضغط على عدد أولًا.',
  pressCheck: 'الآن اضغط علامة الصح.',
  notYet: 'ليس بعد.',
  notThat: 'أوه!',
  useFive: 'اقتربت! للخمسة، استعمل الخرزة العلوية.',
  useTen: 'اقتربت! للعشرة، استعمل خرزة في العمود التالي.',
  right: 'أحسنت!',
  pushYourself: `في المرة القادمة، حرّك كل خرزة: ${ltr('Shift')} مع ↑ أو ↓، و${ltr('Page Up')} أو ${ltr('Page Down')}.`,
  useTheRule: 'في المرة القادمة، حرّك الخرزات اللازمة فقط.',
  mastered: 'نجحت وحدك، دون مساعدة!',

  beadsAtBar({ place, top, bottom }) {
    const parts = [top > 0 && beads(top, 'heaven'), bottom > 0 && beads(bottom, 'earth')];
    return inColumn(place, `${parts.filter(Boolean).join(' و') || 'لا خرزات'} عند العارضة.`);
  },
  dots({ full, empty, write }) {
    const rings = plural('ar', empty, {
      one: 'حلقة فارغة واحدة',
      two: 'حلقتان فارغتان',
      few: `${write(empty)} حلقات فارغة`,
      other: `${write(empty)} حلقة فارغة`,
    });
    return `${points(full, write(full))} و${rings}.`;
  },

  phaseWatch: 'شاهد',
  phaseGuided: 'معًا',
  phaseAlone: 'وحدك',
  phaseReview: 'مراجعة',
  stepsDone: ({ done, count }) => `تمّ ${done} من ${count}`,

  toMap: 'كل الدروس',
  readAloud: 'اقرأ لي',
  noVoice: 'هذا الجهاز لا يستطيع القراءة بالعربية.',
  skip: 'أعرف هذا',
  again: 'مرة أخرى',
};
