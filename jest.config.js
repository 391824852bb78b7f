module.exports = {
  preset: "ts-jest",
  roots: ["<rootDir>/test"],
  globalSetup: "<rootDir>/test/support/globalSetup.ts",
  globalTeardown: "<rootDir>/test/support/globalTeardown.ts",
  setupFiles: ["<rootDir>/test/support/seed.ts"],
  // Looking up a global is very slow inside jest's sandbox, and the search does it millions of times.
  sandboxInjectedGlobals: ["Math", "Number", "Infinity"],
  // The default leaves one core idle, which doubles the time on two.
  maxWorkers: "100%",
  // Some tests play whole games against the expert, or start many processes.
  testTimeout: 120_000,
};
