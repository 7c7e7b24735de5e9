// Only two rhymes count past nine: 逢十二进二 and 逢十四进二.
const say = (number: number): string => (number > 9 ? '十' : '') + '〇一二三四五六七八九'.charAt(number % 10);

/** 九归: what becomes of a head that is smaller than the divisor's. */
function division(divisor: number, head: number): string {
  const quotient = Math.floor((10 * head) / divisor);
  const left = (10 * head) % divisor;
  const start = say(divisor) + say(head);
  if (left === 0) return `${start}${divisor === 5 ? '倍' : '添'}作${say(quotient)}`;
  return quotient === head ? `${start}下加${say(left)}` : `${start}${say(quotient)}余${say(left)}`;
}

/** Each rhyme says its own rule, so it is spelt from the numbers in the rule's id. */
const RHYMES: Partial<Record<string, (digit: number, other: number) => string>> = {
  'add-direct': (digit) => `${say(digit)}上${say(digit)}`,
  'add-five': (digit) => `${say(digit)}下五去${say(5 - digit)}`,
  'add-ten': (digit) => `${say(digit)}去${say(10 - digit)}进一`,
  'add-mixed': (digit) => `${say(digit)}上${say(digit - 5)}去五进一`,
  'sub-direct': (digit) => `${say(digit)}去${say(digit)}`,
  'sub-five': (digit) => `${say(digit)}上${say(5 - digit)}去五`,
  'sub-ten': (digit) => `${say(digit)}退一还${say(10 - digit)}`,
  'sub-mixed': (digit) => `${say(digit)}退一还五去${say(digit - 5)}`,
  div: division,
  'div-carry': (divisor, times) => `逢${say(divisor * times)}进${say(times)}`,
  zhuang: (digit) => `见${say(digit)}无除作九${say(digit)}`,
  qiyi: (digit) => `无除退一下还${say(digit)}`,
};

/** A rule's id without its numbers: `add-ten` for `add-ten-7`. */
export function familyOf(rule: string): string {
  return rule.replace(/-\d+/g, '');
}

/** Every step asks for its rhyme, and there are only a few hundred rules. */
const spelt = new Map<string, string | undefined>();

export function rhymeOf(rule: string): string | undefined {
  if (!spelt.has(rule)) spelt.set(rule, spell(rule));
  return spelt.get(rule);
}

function spell(rule: string): string | undefined {
  const [digit = 0, other = 0] = rule.match(/\d+/g)?.map(Number) ?? [];
  return RHYMES[familyOf(rule)]?.(digit, other);
}
