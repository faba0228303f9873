// The arithmetic that a set's link and its result code share. All of it is part of their format 1.

/** A value, and how many values there could be in its place. */
export type Field = [value: number, radix: number];

/** 64 bits: FNV-1a of the UTF-8, with the high half folded into the low one. */
export function hashOf(text: string): bigint {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash ^ (hash >> 32n);
}

/** One number that wastes no room. The first field is its lowest place. */
export function joined(fields: Field[]): bigint {
  return fields.reduceRight((whole, [value, radix]) => {
    if (!(value >= 0 && value < radix)) throw new RangeError(`${value} is not below ${radix}`);
    return whole * BigInt(radix) + BigInt(value);
  }, 0n);
}

/** Gives the fields back, one for each call. */
export function fieldsOf(whole: bigint) {
  let rest = whole;
  return (radix: number) => {
    const value = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return value;
  };
}

/** The lowest first. */
export function digitsOf(whole: bigint, radix: number, atLeast = 0): number[] {
  const digits = [];
  for (let rest = whole; rest > 0n || digits.length < atLeast; rest /= BigInt(radix)) {
    digits.push(Number(rest % BigInt(radix)));
  }
  return digits;
}

export const numberOf = (digits: number[], radix: number) => joined(digits.map((digit) => [digit, radix]));
