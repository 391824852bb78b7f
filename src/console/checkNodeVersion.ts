// Each entry file imports this first, because an older Node cannot even load the other modules.

const MIN_MAJOR_VERSION = 26;

if (parseInt(process.versions.node) < MIN_MAJOR_VERSION) {
  process.stderr.write(
    `This game needs Node ${MIN_MAJOR_VERSION} or later, and found Node ${process.versions.node}.\n`,
  );
  process.exit(2);
}
