// Which of a device's voices should speak a language.

/** Enough to get past a broken voice. Debian has a hundred for each language, which all fail together. */
const MOST_CHOICES = 3;

/** Apple's voices that sing, bleat or whisper. Safari translates their names, but not their URIs. */
const JOKE =
  /(^|\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)($| \()/;

const HARD_TO_FOLLOW = [
  // Apple's robotic voices.
  /^(Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)($| \()/,
  // eSpeak's variants of a voice, as in "Russian+Demonic".
  /\+/,
  // This one of eSpeak's two Mandarin voices reads Chinese characters as if their pinyin were English.
  /latin.as.English/,
];

/** Android may give a region three letters. For most, the first two are its usual code. */
const REGIONS: Readonly<Record<string, string>> = { CHN: 'CN', MAC: 'MO', MEX: 'MX' };

interface Dialect {
  readonly language: string;
  readonly script?: string;
  /** The region that the tag names, and where it names none, the likeliest. */
  readonly region?: string;
  readonly hasRegion: boolean;
  readonly isCantonese: boolean;
}

/** The few voices that are worth trying for a language, the best first. */
export function chooseVoices(
  voices: readonly SpeechSynthesisVoice[],
  lang: string,
  isOnline: boolean,
): SpeechSynthesisVoice[] {
  const wanted = dialectOf(lang);
  if (!wanted) return [];
  // Thousands of voices share a hundred tags, and a tag is slow to read.
  const dialects = new Map([...new Set(voices.map(({ lang }) => lang))].map((tag) => [tag, dialectOf(tag)]));
  const ranked = voices
    .flatMap((voice) => {
      const dialect = dialects.get(voice.lang);
      const isUsable = dialect && isUnderstood(dialect, wanted) && (voice.localService || isOnline);
      return isUsable && !isJoke(voice) ? { voice, score: scoreOf(voice, dialect, wanted) } : [];
    })
    .sort((a, b) => b.score - a.score)
    .map(({ voice }) => voice);
  // A browser may think that it is online when it is not, so one choice needs no network.
  const local = ranked.find(({ localService }) => localService);
  return ranked.filter((voice, index) => index < MOST_CHOICES || voice === local);
}

/** Pupils who speak Cantonese learn Mandarin at school, but not the other way round. */
function isUnderstood(spoken: Dialect, wanted: Dialect): boolean {
  return spoken.language === wanted.language && (wanted.isCantonese || !spoken.isCantonese);
}

function isJoke({ name, voiceURI }: SpeechSynthesisVoice): boolean {
  return JOKE.test(name) || JOKE.test(voiceURI);
}

/** Each merit outweighs all those after it. */
function scoreOf(voice: SpeechSynthesisVoice, spoken: Dialect, wanted: Dialect): number {
  const merits = [
    spoken.isCantonese === wanted.isCantonese,
    !HARD_TO_FOLLOW.some((pattern) => pattern.test(voice.name)),
    wanted.hasRegion && spoken.region === wanted.region,
    spoken.script === wanted.script,
    voice.default,
    // A network voice pauses before each line, which upsets the pace.
    voice.localService,
    spoken.region === wanted.region,
  ];
  return merits.reduce((score, merit) => 2 * score + (merit ? 1 : 0), 0);
}

/** Reads standard tags, and those that `Intl` refuses, such as Android's `zh_CN_#Hans` and `eng-USA-f000`. */
function dialectOf(tag: string): Dialect | undefined {
  const [first = '', ...rest] = tag.replace(/^zh[-_](?=cmn|yue)/i, '').split(/[-_#]+/);
  if (!/^[a-z]{2,3}$/i.test(first)) return undefined;
  const [given, code] = [/^[a-z]{4}$/i, /^([a-z]{2,3}|\d{3})$/i].map((pattern) =>
    rest.slice(0, 2).find((part) => pattern.test(part)),
  );
  const named = code && (REGIONS[code.toUpperCase()] ?? code.replace(/^([a-z]{2})[a-z]$/i, '$1'));
  const locale = new Intl.Locale([first, given, named].filter(Boolean).join('-'));
  const { language, script, region } = locale.maximize();
  const isMandarin = /^cmn$/i.test(first);
  return {
    language: language === 'yue' || isMandarin ? 'zh' : language,
    script,
    region,
    hasRegion: Boolean(named),
    isCantonese: language === 'yue' || (language === 'zh' && !isMandarin && /^(HK|MO)$/.test(region ?? '')),
  };
}
