import { faults } from "./faults/catalogue.ts";
import { createRandom } from "./random.ts";

const names = Object.keys(faults);
const stacks = [
  ...["postgres+single", "postgres+cluster", "postgres+sentinel"],
  ...["mariadb+single", "mariadb+cluster", "mariadb+sentinel", "sqlite"],
];
/** One node on a database server has the gate in its own memory. Mixes do not use it. */
const stacksForOneFault = [...stacks, "postgres"];
/** Each round of seeds has every fault alone, and then mixes. */
const roundLength = 40;

/** The stack that a seed runs on, and its faults in the order of their injection. */
export function planOf(seed) {
  const random = createRandom(seed, "plan");
  const first = names[(seed - 1) % roundLength];
  const fits = (name, stack) => faults[name].on.test(stack);
  if (first)
    return {
      seed,
      stack: random.pick(stacksForOneFault.filter((one) => fits(first, one))),
      faults: [first],
    };

  const [stack, count] = [random.pick(stacks), random.between(2, 3)];
  const mix = [];
  for (const name of random.shuffle(names.filter((one) => fits(one, stack)))) {
    const taken = mix.flatMap((other) => faults[other].parts);
    if (mix.length < count && !faults[name].parts.some((part) => taken.includes(part)))
      mix.push(name);
  }
  return { seed, stack, faults: names.filter((name) => mix.includes(name)) };
}
