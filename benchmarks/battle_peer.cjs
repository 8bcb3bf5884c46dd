// Plays one-against-one battles in Pokémon Showdown's simulator, each side choosing at random.
// Reads {"runs": n, "pairs": [[set, set], …]} on stdin; prints the results and the CPU time taken.
const { readFileSync } = require("node:fs");
const { Battle } = require("@pkmn/sim");

const TURN_LIMIT = 200;

function play(pair, seed) {
  const battle = new Battle({ formatid: "gen3customgame", seed: [1, 2, seed >> 16, seed & 65535] });
  pair.forEach((set, index) => battle.setPlayer(`p${index + 1}`, { team: [structuredClone(set)] }));
  for (const side of battle.sides) {
    for (const slot of side.active[0].moveSlots) slot.pp = slot.maxpp = (slot.maxpp * 5) / 8;
  }
  while (!battle.ended && battle.turn <= TURN_LIMIT) {
    battle.makeChoices(...battle.sides.map((side) => choose(battle, side)));
  }
  const standing = battle.sides.map((side) => side.pokemon[0].hp > 0);
  const winner = standing[0] === standing[1] ? "tie" : standing[0] ? "a" : "b";
  return { winner, turns: Math.min(battle.turn, TURN_LIMIT) };
}

function choose(battle, side) {
  const moves = side.activeRequest.active?.[0].moves ?? [];
  const usable = moves.flatMap((move, index) => (move.disabled ? [] : [index + 1]));
  return usable.length ? `move ${usable[battle.random(usable.length)]}` : "default";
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
