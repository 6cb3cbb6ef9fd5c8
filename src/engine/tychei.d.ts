declare module 'seedrandom/lib/tychei.js' {
  interface Generator {
    int32(): number;
    state(): { a: number; b: number; c: number; d: number };
  }
  export default function tychei(seed: string, options?: { state: true }): Generator;
}
