// Pixi reads `navigator` as it loads, and Node has one only from version 21. With this imported
// first, a test can import a screen's wording, and the kit with it.
globalThis.navigator ??= { userAgent: 'Node.js' } as Navigator;
