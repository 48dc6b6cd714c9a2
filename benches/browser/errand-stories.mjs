// Big, regular stories for timing the solver. A plain search of one would never finish.

/** A row of rooms. Each has a guard who wants a gift from another, and any order will do. */
export function errands(count) {
  const numbers = Array.from({ length: count }, (_, number) => number);
  const room = (number) => [
    `place: Room${number}`,
    ...(number + 1 < count ? [`east: Room${number + 1}`] : []),
    `thing: gift${count - 1 - number}`,
    `person: guard${number}`,
    `when: give gift${number} to guard${number}`,
    `remove: gift${number}`,
    `remember: done${number}`,
  ];
  const allDone = numbers.map((number) => `done${number}`).join(" and ");
  return [...numbers.flatMap(room), "when: sing", `if: ${allDone}`, "win: Done.", ""].join("\n");
}

/** The same with one trap: the last gift can be burnt. */
export function errandsWithTrap(count) {
  return `${errands(count)}when: burn gift${count - 1}\nremove: gift${count - 1}\n`;
}
