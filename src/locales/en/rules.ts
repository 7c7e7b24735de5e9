export interface Task {
  /** The number or the small product in hand: "75", or "2 × 4 = 08". */
  note: string;
}

/** The card for a step: its task, why that is done, and the rule that moves the beads. Numbers come already written out. */
export const rules = {
  /** Put the first number on the beads. */
  taskSet: ({ note }: Task): string => `Set ${note}`,
  /** Keep a result in mind, to free the frame. */
  taskClear: ({ note }: Task): string => `Remember ${note}`,
  /** Add a number. */
  taskAdd: ({ note }: Task): string => `Add ${note}`,
  /** Subtract a number. */
  taskSubtract: ({ note }: Task): string => `Take away ${note}`,
  /** Borrow a power of the base, because the result will be below zero. */
  taskLend: ({ note }: Task): string => `The answer will be below zero. Borrow ${note} for now.`,
  /** Borrow a larger power. */
  taskWiden: ({ note }: Task): string => `Still too little: raise the loan to ${note}`,
  /** Return that loan. */
  taskRepay: ({ note }: Task): string => `Pay back the ${note} borrowed`,
  /** Add the product of two digits. */
  taskMultiply: ({ note }: Task): string => `Add ${note}`,
  /** Divide by the rhymes. */
  taskDivide: ({ note }: Task): string => `Divide by ${note}`,
  /** Guess the next digit of a quotient or a root. */
  taskEstimate: ({ note }: Task): string => `Try a digit: ${note}`,
  /** Find the first digit of a root. */
  taskRoot: ({ note }: Task): string => `The first digit: ${note}`,
  /** Subtract a product from the remainder. */
  taskTake: ({ note }: Task): string => `Take away ${note}`,
  /** Take a digit that has made its last product off the beads (新頭乗法). */
  taskClearDigit: ({ note }: Task): string => `Clear the ${note}`,
  /** The guessed digit was too large. */
  taskLower: ({ note }: Task): string => `${note} is too much: lower the digit`,
  /** Return what the larger digit took. */
  taskRestore: ({ note }: Task): string => `Give back ${note}`,
  /** The guessed digit was too small. */
  taskRaise: 'Enough is left: raise the digit',
  /** Halve the remainder, in a square root. */
  taskHalve: 'Halve the remainder',
  /** Undo that at the end. */
  taskDouble: 'Double what is left, to undo the halving',

  /** Follows `taskMultiply`. */
  whyMultiply: 'A product takes two columns, one further right for each later digit.',
  /** Follows `taskEstimate`. */
  whyEstimate: 'Divide the heads of the remainder and the divisor, and keep to one digit.',
  /** Follows `taskRoot`. */
  whyRoot: 'Group the digits from the point: in twos for √, in threes for ∛.',
  /** Follows `taskRestore`. */
  whyRestore: 'With the digit one less, this was taken too much.',
  /** Follows `taskHalve`. */
  whyHalve: 'The root so far can then be the divisor, and not twice it.',

  /** A number that is in neither the question nor the beads, because it is the result of an earlier part. */
  fromEarlier: ({ number }: { number: string }): string => `${number} was worked out earlier.`,
  /** The digits of a root, with no point: 141 for 1.41. */
  fromRoot: ({ digits }: { digits: string }): string => `The root’s digits so far are ${digits}.`,
  /** The same in a cube root, where `working` gives the divisor: "3 × 4² = 48". */
  fromCubeDivisor: ({ root, working }: { root: string; working: string }): string =>
    `The root’s digits so far are ${root}, so the divisor is ${working}.`,
  /** Why a square root takes away 4² ÷ 2. */
  fromHalfSquare: 'Each new digit also takes half of its own square.',
  /** A divisor of 647 has the `head` 64, and is tried as 65. */
  fromRounding: ({ head, rounded }: { head: string; rounded: string }): string =>
    `The divisor starts with ${head}: round it up to ${rounded}.`,
  /** A 4 on the beads is divided as 40. */
  fromShift: ({ shown, number }: { shown: string; number: string }): string =>
    `Counted in a smaller place, the ${shown} is ${number}.`,
  /** The digit to try is not the one that the small division gives. */
  fromFit: ({ digit }: { digit: string }): string => `${digit} is the largest digit that fits.`,
  /** A guessed digit has been made one more or one less. */
  fromRevision: ({ from, to }: { from: string; to: string }): string =>
    `The digit was ${from}, and is now ${to}.`,
  /** Why a larger loan adds 9, or in hex F. The "10" holds in hex too. */
  fromLoan: ({ digit }: { digit: string }): string => `The 1 that was borrowed and ${digit} more make 10.`,

  /** Comes before the rule, when the step is the carry of the one before. */
  isCarry: 'This is the carry.',
  /** Comes before the rule, when the step borrows for the one after. */
  isBorrow: 'This is a borrow, which comes first.',

  /** 1 + 2: the beads for the digit are free. */
  addDirect: ({ digit }: { digit: string }): string =>
    `There is room for ${digit}: move its beads to the beam.`,
  /** 4 + 3: add 5 (`plus`) and take 2 (`minus`) away. */
  addFive: ({ digit, plus, minus }: { digit: string; plus: string; minus: string }): string =>
    `Too few earth beads for ${digit}: add ${plus} and take ${minus} away.`,
  /** 8 + 7: take 3 away and carry. With `apart`, the carry is a step of its own. */
  addTen: ({ digit, minus, apart }: { digit: string; minus: string; apart: boolean }): string =>
    `No room for ${digit}: take ${minus} away and ${apart ? 'carry 1 in the next step' : 'carry 1'}.`,
  /** 6 + 7: add 2, take 5 away and carry. */
  addMixed: ({
    digit,
    plus,
    minus,
    apart,
  }: {
    digit: string;
    plus: string;
    minus: string;
    apart: boolean;
  }): string =>
    `No room for ${digit}: add ${plus}, take ${minus} away and ${apart ? 'carry 1 in the next step' : 'carry 1'}.`,
  /** A column holds more than one digit for a while, and ends at `result`. */
  addExtra: ({ digit, result }: { digit: string; result: string }): string =>
    `This column must not carry yet: add ${digit} with the extra beads, making ${result}.`,
  /** 3 − 2: the beads for the digit are at the beam. */
  subtractDirect: ({ digit }: { digit: string }): string =>
    `The beads for ${digit} are at the beam: take them away.`,
  /** 6 − 3: add 2 and take 5 away. */
  subtractFive: ({ digit, plus, minus }: { digit: string; plus: string; minus: string }): string =>
    `Too few earth beads to take ${digit}: add ${plus} and take ${minus} away.`,
  /** 11 − 7: borrow, and give 3 back. With `apart`, the borrow was a step of its own. */
  subtractTen: ({ digit, plus, apart }: { digit: string; plus: string; apart: boolean }): string =>
    `Too little here to take ${digit}: ${apart ? 'with the 1 just borrowed,' : 'borrow 1 and'} give ${plus} back.`,
  /** 13 − 7: borrow, give 5 back and take 2 away. */
  subtractMixed: ({
    digit,
    plus,
    minus,
    apart,
  }: {
    digit: string;
    plus: string;
    minus: string;
    apart: boolean;
  }): string =>
    `Too little here to take ${digit}: ${apart ? 'with the 1 just borrowed,' : 'borrow 1 and'} give ${plus} back, then take ${minus} away.`,
  /** Subtract from a column that holds more than one digit. */
  subtractExtra: ({ digit, result }: { digit: string; result: string }): string =>
    `Take ${digit} from the extra beads, leaving ${result}.`,
  /** A digit that has been multiplied gives its column to the product. */
  replaceDigit: ({ digit, tens }: { digit: string; tens: string }): string =>
    `The ${digit} is used up: this column becomes the product’s first digit, ${tens}.`,
  /** The same, but the digit has more products to make, and is no longer on the beads (破头乘). */
  replaceAndRemember: ({ digit, tens }: { digit: string; tens: string }): string =>
    `Remember the ${digit}, which you still need: this column becomes the product’s first digit, ${tens}.`,
  /** A digit has made its last product, and is taken off the beads (新頭乗法). */
  clearDigit: ({ digit }: { digit: string }): string => `The ${digit} is used up: clear its column.`,
  /** A column that held more than one digit carries at last. */
  carryNow: 'This column may carry now: take 10 away and carry 1.',
  /** A `head` of 1 is divided as a `dividend` of 10. `remainder` is empty if there is none. */
  divideHead: ({
    dividend,
    divisor,
    digit,
    head,
    remainder,
  }: {
    dividend: string;
    divisor: string;
    digit: string;
    head: string;
    remainder: string;
  }): string =>
    `${dividend} ÷ ${divisor} is ${digit}, which takes the place of the ${head}${remainder && `, and the next column gains the ${remainder} over`}.`,
  /** The divisor goes into the column some `times`, which make `amount`. */
  divideCarry: ({ divisor, times, amount }: { divisor: string; times: string; amount: string }): string =>
    `This column holds ${times} × ${divisor}: take ${amount} away and add ${times} to the quotient.`,
  /** The remainder starts with the divisor’s first digit, but is smaller (撞归). */
  divideEqualHeads: ({ divisor }: { divisor: string }): string =>
    `The divisor just fails to fit: the digit is 9, and the next column gains ${divisor}.`,
  /** The quotient’s digit was too large (起一). */
  divideLower: ({ divisor }: { divisor: string }): string =>
    `Take 1 from the quotient and give ${divisor} back to the next column.`,
  /** Half of 7 is 3.5, and `spare` is that 5. It is empty for an even digit. */
  halveDigit: ({ digit, half, spare }: { digit: string; half: string; spare: string }): string =>
    `Half of ${digit} is ${half}${spare && `, so the next column gains ${spare}`}.`,
  /** All the beads go back. */
  clearFrame: 'Clear the frame for the next part.',
};

export type RuleMessages = typeof rules;
