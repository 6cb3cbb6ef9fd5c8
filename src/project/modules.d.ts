declare module '@project/screens' {
  const site: import('./site.ts').Site;
  export default site;
}
