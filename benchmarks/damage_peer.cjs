// Times @smogon/calc on the job's cases: each move's normal and critical rolls, after a warm-up.
const { calculate, Field, Generations, Move, Pokemon } = require("@smogon/calc");

const job = JSON.parse(require("fs").readFileSync(0, "utf8"));
const gen = Generations.get(3);
const cases = job.cases.map((each) => ({
  attacker: new Pokemon(gen, each.attacker.species, each.attacker),
  defender: new Pokemon(gen, each.defender.species, each.defender),
  moves: [false, true].map((isCrit) => new Move(gen, each.move, { isCrit })),
  field: new Field(each.field),
}));
const all = () =>
  cases.map(({ attacker, defender, moves, field }) =>
    moves.map((move) => calculate(gen, attacker, defender, move, field).damage));

for (let round = 0; round < job.rounds; round++) all();
const start = process.cpuUsage();
for (let round = 0; round < job.rounds; round++) all();
const { user, system } = process.cpuUsage(start);
const seconds = (user + system) / 1e6 / job.rounds;
console.log(JSON.stringify({ seconds, rolls: all() }));
