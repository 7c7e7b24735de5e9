import type { CourseMessages } from '../en/course.js';

const FINGERS = { thumb: 'おやゆび', index: 'ひとさしゆび', middle: 'なかゆび' };

export const course: CourseMessages = {
  today: 'きょう',
  planFirst: 'そろばんの たまと なかよく なろう。',
  plan({ count, title }) {
    if (!title) return `おさらいを ${count}こ しよう。`;
    return count > 0 ? `おさらいを ${count}こ したら、「${title}」だよ。` : `つぎは 「${title}」だよ。`;
  },
  dayOver: 'きょうは ここまで。よく できました！',
  start: 'はじめる',
  more: 'もう すこし',
  finished: 'たしざんも ひきざんも、ぜんぶ できるね！',
  whatNext: 'つぎは、れんしゅうの レベル10から かけざんを ならおう。それから 10級の テストも やってみよう。',

  stateNext: 'つぎ',
  stateDue: 'おさらい',
  stateStarted: 'とちゅう',
  stateMastered: 'できた',

  familyBeads: 'はじめての たま',
  familyDirect: 'はじめての けいさん',
  familyPlaces: '十の位と 百の位',
  familyFive: '5の ともだち',
  familyTen: '10の ともだち',
  familyMixed: '5と 10の ともだち',
  familyLong: 'どんな けいさんも',

  sum: ({ text }) => text,
  titleSet: ({ least, most }) => `${least}から ${most}を おこう`,
  titleRead: ({ least, most }) => `${least}から ${most}を よもう`,
  titleFive: '五珠は 5',
  titleDirect: ({ number, minus }) => (minus ? `${number}までの ひきざん` : `${number}までの たしざん`),
  titleTens: '十の位',
  titleHundreds: '百の位',
  titleTwoDigits: '十の位の けいさん',
  titlePairs: ({ whole }) => `あわせて ${whole}`,
  titleFiveAndMore: '5と いくつ',
  titleRules: ({ list, friends }) => `${friends.replace('、', 'と ')}を つかう ${list}`,
  titleBothWays: 'たす？ ひく？',
  titleHead: ({ most }) => `あたまの なかで ${most}まで`,
  titleLongSums: 'ながい けいさん',
  titleThreeDigits: '百の位の けいさん',
  titleRunUp: '1から じゅんに たそう',
  titleRunDown: 'ひいて 0に もどそう',

  introBar: 'したの たまは 一珠。まんなかの ぼうに つけて かぞえるよ。',
  introRead: 'こんどは、たまを みて かずを よもう。',
  introZero: 'ぼうに たまが ついて いないと、0だよ。',
  introFive: 'うえの たまは 五珠。1こで 5だよ。',
  introSpare: 'のこりの たまは、ずっと あとで つかうよ。いまは おやすみ。',
  introFiveAndMore: '5より おおきい かずは、五珠と 一珠を つかうよ。',
  introAdd: 'たす ときは、たまを もっと ぼうに つけるよ。',
  introTake: 'ひく ときは、たまを ぼうから はなすよ。',
  introTens: 'ひだりは 十の位。ここの 一珠は 10だよ。',
  introHundreds: 'いちばん ひだりは 百の位。ここの 一珠は 100だよ。',
  introLeftFirst: 'ひだりの おおきい 位から はじめよう。',
  introHead: 'たまが かくれるよ。あたまの なかで おもいうかべよう。',
  introPairs: 'ちいさい かずを ふたつ あわせると、おおきく なるよ。',
  introWhichWay: 'まず しるしを みよう。たすかな？ ひくかな？',
  introCarryOn: '十の位でも、ともだちを つかう ことが あるよ。',
  introBorrowOn: '十の位に、ひける 一珠が ない ことも あるよ。',
  introOneAtATime: 'ひとつずつ けいさんしよう。',
  introRunUp: '1、2、3と、じゅんばんに たして いこう。',
  introRunDown: 'こんどは 1、2、3と、0に なるまで ひこう。',

  stroke: ({ finger, beads, isTop, up, place }) =>
    `${FINGERS[finger]}で、${place && `${place}の `}${isTop ? '五珠' : '一珠'}を ${beads}こ ${up ? 'あげよう' : 'さげよう'}。`,
  first: ({ number, minus }) => (minus ? `${number}を ひこう。` : `${number}を たそう。`),
  next: ({ number, minus }) => (minus ? `つぎに ${number}を ひこう。` : `つぎに ${number}を たそう。`),
  made: ({ number, minus }) => (minus ? `${number}を ひいたね。` : `${number}を たしたね。`),
  wanted: ({ number, minus }) => (minus ? `ひくのは ${number}だよ。` : `たすのは ${number}だよ。`),
  noRoom: ({ number, minus }) =>
    minus ? `${number}を ひくには、たまが たりないね。` : `${number}を たすには、たまが たりないね。`,
  lookAt: ({ number, minus }) =>
    minus ? `${number}を ひく ところを みてみよう。` : `${number}を たす ところを みてみよう。`,
  make: ({ number }) => `${number}を おこう。`,
  shows: ({ number }) => `これが ${number}だよ。`,
  youMade: ({ number }) => `${number}に なったね。`,
  itIs: ({ number }) => `こたえは ${number}だよ。`,
  askPair: ({ part, whole }) => `${part}と いくつで ${whole}？`,
  pair: ({ part, rest, whole }) => `${part}と ${rest}で ${whole}だよ。`,

  askSum: 'そろばんで けいさんしよう。',
  askRead: 'これは いくつ？',
  askHidden: 'いくつ だったかな？',
  askTotal: 'こたえは いくつ？',
  lookWell: 'よく みて、おぼえよう。',
  howToCount: 'ぼうに ついた たまを かぞえよう。',
  howToCountFive: '五珠は 5。その つづきを かぞえよう。',
  howToReadColumns: 'ひだりから じゅんばんに よもう。',
  howToPair: 'からっぽの まるを かぞえよう。',
  moveFirst: 'まず たまを うごかそう。',
  pressNumber: 'まず すうじを おそう。',
  pressCheck: 'チェックの ボタンを おそう。',
  notYet: 'まだ ちがうよ。',
  notThat: 'あれれ？',
  useFive: 'おしい！ 5は 五珠を つかおう。',
  useTen: 'おしい！ 10は、ひだりの 一珠を つかおう。',
  right: 'ごめいさん！',
  pushYourself: 'つぎは たまを うごかそう。Shiftと ↑ ↓、Page Up、Page Downだよ。',
  useTheRule: 'つぎは、いる 珠だけ うごかそう。',
  mastered: 'ひとりで できたね！',

  beadsAtBar({ place, top, bottom }) {
    const parts = [top > 0 && `五珠 ${top}こ`, bottom > 0 && `一珠 ${bottom}こ`].filter(Boolean).join('と ');
    return `${place && `${place}：`}${parts ? `${parts}が ぼうに ついて いるよ。` : 'ぼうに ついた たまは ないよ。'}`;
  },
  dots: ({ full, empty }) => `いろの ついた まるが ${full}こ、からっぽの まるが ${empty}こ。`,

  phaseWatch: 'みてね',
  phaseGuided: 'いっしょに',
  phaseAlone: 'ひとりで',
  phaseReview: 'おさらい',
  stepsDone: ({ done, count }) => `${count}この うち ${done}こ できた`,

  toMap: 'ぜんぶの レッスン',
  readAloud: 'よみあげ',
  noVoice: 'この きかいは、にほんごを よみあげられません。',
  skip: 'しってる',
  again: 'もういちど',
};
