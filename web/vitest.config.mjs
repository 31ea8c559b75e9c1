export default { test: { setupFiles: "tests/browser.ts", include: ["tests/*.test.*"], testTimeout: 240_000 } };
