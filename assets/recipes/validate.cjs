// Runs the Khronos validator on each file that is named, and fails on any error or warning.
const { readFileSync } = require("node:fs");
const { validateBytes } = require("gltf-validator");

(async () => {
  const files = process.argv.slice(2);
  let faults = 0;
  for (const file of files) {
    const { issues } = await validateBytes(new Uint8Array(readFileSync(file)));
    faults += issues.numErrors + issues.numWarnings;
    for (const { severity, pointer, message } of issues.messages) {
      if (severity < 2) console.error(`${file}: ${pointer}: ${message}`);
    }
  }
  console.log(`${files.length} models, with ${faults} errors and warnings.`);
  process.exit(faults ? 1 : 0);
})();
