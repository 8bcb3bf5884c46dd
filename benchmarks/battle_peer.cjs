// Plays battles of one or two a side, with no bench, in Pokémon Showdown's simulator, each side choosing at random.
// Reads {"runs": n, "pairs": [[team, team], …]} on stdin; prints the results and the CPU time taken.
const { readFileSync } = require("node:fs");
const { Battle } = require("@pkmn/sim");

const TURN_LIMIT = 200;

function play(pair, seed) {
  const formatid = pair[0].length > 1 ? "gen3doublescustomgame" : "gen3customgame";
  const battle = new Battle({ formatid, seed: [1, 2, seed >> 16, seed & 65535] });
  pair.forEach((team, index) => battle.setPlayer(`p${index + 1}`, { team: structuredClone(team) }));
  for (const pokemon of battle.getAllPokemon()) {
    for (const slot of pokemon.moveSlots) slot.pp = slot.maxpp = (slot.maxpp * 5) / 8;
  }
  while (!battle.ended && battle.turn <= TURN_LIMIT) {
    battle.makeChoices(...battle.sides.map((side) => choose(battle, side)));
  }
  const standing = battle.sides.map((side) => side.pokemon.some((each) => each.hp > 0));
  const winner = standing[0] === standing[1] ? "tie" : standing[0] ? "a" : "b";
  return { winner, turns: Math.min(battle.turn, TURN_LIMIT) };
}

function choose(battle, side) {
  const requests = side.activeRequest.active;
  if (!requests) return "default";
  return requests.map(({ moves }, position) => {
    if (side.active[position].fainted) return "pass";
    const usable = moves.filter((move) => !move.disabled);
    const move = usable[battle.random(usable.length)];
    const isAimed = requests.length > 1 && ["normal", "any", "adjacentFoe"].includes(move.target);
    return `move ${moves.indexOf(move) + 1}${isAimed ? ` ${battle.random(2) + 1}` : ""}`;
  }).join(", ");
}

function playAll(pairs, runs) {
  return pairs.map((pair) => {
    const totals = { a: 0, b: 0, tie: 0, turns: 0 };
    for (let run = 0; run < runs; run++) {
      const { winner, turns } = play(pair, run);
      totals[winner] += 1;
      totals.turns += turns;
    }
    return totals;
  });
}

const { pairs, runs, warmUpRuns } = JSON.parse(readFileSync(0, "utf8"));
playAll(pairs, warmUpRuns);
const before = process.cpuUsage();
const results = playAll(pairs, runs);
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ results, seconds: (user + system) / 1e6 }));
