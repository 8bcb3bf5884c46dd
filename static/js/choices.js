// What a side's one picker offers, and in what order: my box, my format's sets, species and trainers.
// picker.js draws the list, and battlecalc/pages/calc/choices.py serves it.
(() => {
  "use strict";
  const KEY = "calcsite.preferences";
  const FORMATS = ["OU", "Ubers", "UU", "NU", "PU", "Doubles"];
  const BARE = "species"; // The format of someone who picks a species over its sets.

  function preferences() {
    try {
      return { format: "OU", game: "", ...JSON.parse(localStorage.getItem(KEY)) };
    } catch {
      return { format: "OU", game: "" };
    }
  }

  function prefer(changes) {
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...preferences(), ...changes }));
    } catch {
      // Without storage, the order stays as it is.
    }
  }

  function prepare(reply) {
    const names = new Map(reply.species.map(([text, , english, slug]) => [slug, { text, english }]));
    const offer = (kind) => ([text, hint, english, species, group, isBoss]) => ({
      ...Picker.option(text, hint, english, kind === "set" ? Object.values(names.get(species)) : []),
      kind, species, group, isBoss,
      picture: reply.pictures[species] && [...reply.pictures[species], names.get(species).text],
    });
    const species = reply.species.map(offer("species"));
    return { species, all: [...species, ...reply.sets.map(offer("set")), ...reply.trainers.map(offer("trainer"))] };
  }

  function fromTheBox(species, word) {
    const byName = new Map(species.map((each) => [each.english || each.text, each]));
    return Box.read().sets.map((set) => {
      const name = Box.nameOf(set);
      const own = byName.get(name) ?? byName.get(name.match(/\(([^(]*)\)$/)?.[1]);
      const hint = [word, set.team].filter(Boolean).join(" · ");
      const names = own ? [own.text, own.english, name.replace(/ \([^(]*\)$/, "")] : [];
      return { ...Picker.option(Box.title(set), hint, "", names), kind: "box", set, species: own?.species, picture: own?.picture };
    });
  }

  /** The lower, the earlier among options that match equally well. */
  function order(input) {
    const { format, game: lastGame } = preferences();
    const game = Box.read().game || lastGame || "emerald";
    const side = input.closest("[data-side]").dataset.side;
    // A competitive set would undo a level that was set for a run.
    const level = document.getElementById(`${side}-level`).value || "100";
    const setsFirst = level === "100" || (format === "Frontier" && level === "50");
    return ({ kind, group, isBoss }) => {
      if (kind === "box") return side === "a" ? 0 : 3;
      if (kind === "species") return 2;
      if (kind === "trainer") return (isBoss ? 20 : 40) + (group === game ? 0 : 1);
      if (group === format) return setsFirst ? 1 : 4;
      return FORMATS.includes(group) ? 5 + FORMATS.indexOf(group) : 30;
    };
  }

  function chosen(option, input, shown) {
    const side = input.closest("[data-side]").dataset.side;
    if (option.kind === "set") prefer({ format: option.group });
    if (option.kind === "trainer") prefer({ game: option.group });
    const passedOver = shown.slice(0, shown.indexOf(option));
    if (option.kind === "species" && passedOver.some((each) => each.kind === "set" && each.species === option.species)) prefer({ format: BARE });
    // The keys work again at once, as the focus is no longer in a text input.
    queueMicrotask(() => document.getElementById(`${side}-caption`).focus({ preventScroll: true }));
    if (option.kind !== "box") return false;
    Sides.loadSet(side, option.set);
    return true;
  }

  Picker.addSource(async (input) => {
    const holder = input.name.endsWith("-species") && input.closest("[data-choices]");
    if (!holder) return null;
    const { species, all } = await Picker.load(holder.dataset.choices, prepare) ?? { species: [], all: [] };
    const now = species.find((each) => each.text === input.dataset.before)?.species;
    return {
      options: [...fromTheBox(species, holder.dataset.boxWord), ...all],
      order: order(input),
      // With nothing typed, the list opens on my box and on the other sets of this species.
      atFirst: ({ kind, species: slug }) => kind === "box" || (kind === "set" && slug === now),
      chosen,
      waitsForAChoice: true,
    };
  });
})();
