function print(name, value, unit, verdict) {
  console.log(`  ${name.padEnd(62)}${value.toFixed(1).padStart(8)} ${unit}${verdict}`);
}

/** Prints a figure beside its target. A benchmark reports a miss; it does not fail on one. */
export function report(name, value, unit, target?) {
  const verdict = target === undefined ? '' : `  (at most ${target}: ${value <= target ? 'met' : 'MISSED'})`;
  print(name, value, unit, verdict);
}

export function reportAtLeast(name, value, unit, target) {
  print(name, value, unit, `  (at least ${target}: ${value >= target ? 'met' : 'MISSED'})`);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
