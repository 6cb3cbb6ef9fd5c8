const WARM_UP_SECONDS = 0.7;
const SECONDS = 1.3;

export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function rateOver(seconds, round) {
  const began = cpuSeconds();
  let work = 0;
  // Rounds go in ever larger batches, so that reading the clock costs nothing.
  for (let batch = 1; cpuSeconds() - began < seconds; batch = Math.ceil(batch * 1.3)) {
    for (let done = 0; done < batch; done++) {
      const result = round();
      work += typeof result === 'number' ? result : await result;
    }
  }
  return work / (cpuSeconds() - began);
}

/** Units of work a CPU second, once warm. A round returns how many it has done. */
export async function rateOf(round) {
  await rateOver(WARM_UP_SECONDS, round);
  return rateOver(Number(process.env.BENCH_SECONDS ?? SECONDS), round);
}
