/** The oldest browsers that the client runs in, by MDN's names. A smart TV of 2022 has Chromium 85. */
export const FLOOR = { chrome: 85, safari_ios: 15, safari: 15, firefox: 100 };

/** The same browsers by esbuild's names. It rewrites newer syntax for them, but adds nothing that they lack. */
export const target = Object.entries(FLOOR).map(([browser, version]) => browser.replace("safari_", "") + version);
