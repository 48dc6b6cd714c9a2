// Stories of any size, for the benchmarks.

/** A different word for each number, since a name must be something that can be typed. */
const word = (kind, number) =>
  kind + [...String(number)].map((digit) => "bcdfgklmnp"[digit] + "o").join("");

const range = (count) => [...Array(count).keys()];

/** Errands along one street that can be run in any order. With `hasTrap`, one parcel can be burnt. */
export function errands(count, hasTrap) {
  const errand = (at) => `
    place: ${word("house", at)}
    ${at > 0 ? `west: ${word("house", at - 1)}` : ""}
    person: ${word("owner", at)}
    thing: ${word("parcel", (at * 7 + 3) % count)}
    when: give ${word("parcel", at)} to ${word("owner", at)}
    remove: ${word("parcel", at)}
    remember: ${word("thanks", at)}`;
  const trap = `when: burn ${word("parcel", count >> 1)}\nremove: ${word("parcel", count >> 1)}`;
  const allDone = range(count).map((at) => word("thanks", at));
  const ending = `when: rest\nif: ${allDone.join(" and ")}\nwin: All done.`;
  return [...range(count).map(errand), hasTrap ? trap : "", ending].join("\n");
}

/** `story`, with places, things and rules added until it is `times` as long. */
export function enlarged(story, times) {
  const prose =
    "The wind moves in the long grass, and somewhere a gate swings on one hinge. ".repeat(2);
  const fixture = (number) => `
    scenery: ${word("post", number)}, ${word("pole", number)}
    text: ${prose}
    reply: (push) ${prose}`;
  const place = (at) => `
    place: ${word("field", at)}
    text: A ${word("post", at * 6)} stands here. ${prose}
    ${at > 0 ? `west: ${word("field", at - 1)}` : ""}
    ${range(6)
      .map((own) => fixture(at * 6 + own))
      .join("")}
    thing: ${word("peg", at)}
    when: use ${word("peg", at)} on ${word("post", at * 6)}
    say: ${prose}
    remember: ${word("mended", at)}`;
  let text = story;
  for (let at = 0; text.length < story.length * times; at++) text += place(at);
  return text;
}

/** So many places in a line, with the win at the far end. */
export function line(count) {
  const place = (at) =>
    `place: ${word("field", at)}\n${at > 0 ? `west: ${word("field", at - 1)}` : ""}`;
  return [...range(count).map(place), "scenery: flag\nwhen: touch flag\nwin: There."].join("\n");
}
