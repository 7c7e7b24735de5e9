// The lists are cut short, but have the order, names and tags that each kind of device gives.
import { expect } from 'chai';
import { chooseVoices } from '../../../src/elements/lesson/voice-choice.js';

const voice = (name, lang, more) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: false,
  ...more,
});
const network = (name, lang) => voice(name, lang, { localService: false });
const tagged = (...tags) => tags.map((tag) => voice(tag, tag));

const DEVICES = {
  'Chrome on a Mac': [
    voice('Daniel', 'en-GB', { default: true }),
    voice('Albert', 'en-US'),
    voice('Bad News', 'en-US'),
    voice('Eddy (English (United States))', 'en-US'),
    voice('Eddy (Japanese (Japan))', 'ja-JP'),
    voice('Kyoko', 'ja-JP'),
    voice('Samantha', 'en-US'),
    voice('Sinji', 'zh-HK'),
    voice('Tingting', 'zh-CN'),
    network('Google US English', 'en-US'),
  ],
  // Safari calls every voice the default.
  'Safari in French': [
    ['Bulles', 'en-US', 'speech.synthesis.voice.Bubbles'],
    ['Flo', 'en-US', 'eloquence.en-US.Flo'],
    ['Karen', 'en-AU', 'voice.compact.en-AU.Karen'],
    ['Samantha', 'en-US', 'voice.compact.en-US.Samantha'],
    ['Tingting', 'zh-CN', 'voice.compact.zh-CN.Tingting'],
    ['Sinji', 'zh-HK', 'voice.compact.zh-HK.Sinji'],
    ['Meijia', 'zh-TW', 'voice.compact.zh-TW.Meijia'],
  ].map(([name, lang, id]) => voice(name, lang, { voiceURI: `com.apple.${id}`, default: true })),
  'Chrome on Android': tagged(
    'yue_HK_#Hant',
    'zh_CN_#Hans',
    'zh_TW_#Hant',
    'en_AU',
    'en_us',
    'es_ES',
    'es_US',
  ),
  'Firefox on Android': tagged(
    'eng-GBR-f000',
    'eng-US-f000',
    'spa-ESP-f000',
    'spa-MEX-f000',
    'zho-HKG-default',
    'zho-CHN-default',
    'rus-default',
  ),
  Debian: [
    voice('Chinese (Cantonese)', 'yue'),
    voice('Chinese (Mandarin, latin as English)', 'cmn'),
    voice('Chinese (Mandarin, latin as Pinyin)+Adam', 'cmn-LATN-PINYIN'),
    voice('Chinese (Mandarin, latin as Pinyin)', 'cmn-LATN-PINYIN'),
    voice('English (Caribbean)', 'en-029'),
    voice('English (Lancaster)', 'en-GB-X-GBCLAN'),
    voice('English (America)', 'en-US'),
    voice('Russian+Demonic', 'ru'),
    voice('Russian', 'ru'),
  ],
};

const namesOf = (voices, lang, isOnline = true) =>
  chooseVoices(voices, lang, isOnline).map(({ name }) => name);

describe('the choice of a voice', () => {
  for (const [device, best] of Object.entries({
    'Chrome on a Mac': { en: 'Daniel', 'en-US': 'Samantha', ja: 'Kyoko', 'zh-TW': 'Tingting', ko: undefined },
    'Safari in French': {
      en: 'Samantha',
      'en-AU': 'Karen',
      'zh-Hant': 'Meijia',
      'zh-HK': 'Sinji',
      yue: 'Sinji',
    },
    'Chrome on Android': { zh: 'zh_CN_#Hans', 'zh-TW': 'zh_TW_#Hant', en: 'en_us', 'es-US': 'es_US' },
    'Firefox on Android': {
      en: 'eng-US-f000',
      'es-MX': 'spa-MEX-f000',
      'zh-TW': 'zho-CHN-default',
      ru: 'rus-default',
    },
    Debian: { 'zh-TW': 'Chinese (Mandarin, latin as Pinyin)', en: 'English (America)', ru: 'Russian' },
  })) {
    for (const [lang, name] of Object.entries(best))
      it(`is ${name ?? 'none'} for ${lang} in ${device}`, () =>
        expect(namesOf(DEVICES[device], lang)[0]).to.equal(name));
  }

  it('never falls back to a joke, or from Mandarin to Cantonese', () => {
    expect(namesOf(DEVICES['Safari in French'], 'en')).to.eql(['Samantha', 'Karen', 'Flo']);
    expect(namesOf([voice('Bad News', 'en-US')], 'en')).to.eql([]);
    expect(namesOf(tagged('zh-HK', 'yue-HK', 'zh-yue', 'zh_HK_#Hans'), 'zh-TW')).to.eql([]);
  });

  it('is among a few, of which one needs no network, and offline is only that one', () => {
    const online = ['Libby', 'Maisie', 'Ryan', 'Sonia'].map((name) =>
      network(`Microsoft ${name} Online (Natural) - English (United Kingdom)`, 'en-GB'),
    );
    const david = voice('Microsoft David - English (United States)', 'en-US', { default: true });
    expect(chooseVoices([david, ...online], 'en-GB', true)).to.eql([...online.slice(0, 3), david]);
    expect(chooseVoices([david, ...online], 'en-GB', false)).to.eql([david]);
  });

  it('passes over tags that make no sense', () => {
    expect(namesOf(tagged('', 'not a tag', 'x-klingon', 'variant', 'en-scotland'), 'en')).to.eql([
      'en-scotland',
    ]);
  });
});
