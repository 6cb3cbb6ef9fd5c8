declare module 'virtual:icons/shell' {
  const outlines: Record<string, string>;
  export default outlines;
}

declare module 'zzfx' {
  export function zzfx(...parameters: number[]): void;
}
