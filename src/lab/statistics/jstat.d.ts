declare module 'jstat' {
  const jStat: {
    readonly normal: { cdf(x: number, mean: number, deviation: number): number };
    readonly studentt: { inv(p: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
