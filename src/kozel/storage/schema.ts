// Format 2 of the saved games. README.md describes each column.

export const SCHEMA_VERSION = 2;

export const SCHEMA = `
CREATE TABLE entries (
  id INTEGER PRIMARY KEY,
  version INTEGER NOT NULL,
  playOrder INTEGER NOT NULL,
  playedAt TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('game', 'puzzle')),
  level TEXT NOT NULL,
  seed INTEGER NOT NULL,
  deal TEXT NOT NULL,
  options TEXT NOT NULL,
  isCounted INTEGER NOT NULL,
  help TEXT NOT NULL CHECK (help IN ('yes', 'no', 'unknown')),
  lastAction TEXT NOT NULL,
  isOver INTEGER NOT NULL,
  result TEXT CHECK (result IN ('won', 'lost')),
  finishOrder INTEGER UNIQUE,
  moves TEXT NOT NULL,
  redoMoves TEXT,
  finishMoves TEXT,
  retryMoves TEXT,
  review TEXT
) STRICT;
CREATE UNIQUE INDEX entriesByPlay ON entries (kind, playOrder);
CREATE INDEX entriesByDeal ON entries (deal);
CREATE INDEX entriesBySeed ON entries (kind, seed);
CREATE INDEX unfinishedEntries ON entries (kind, playOrder) WHERE NOT isOver;
CREATE INDEX countedResults ON entries (level, result) WHERE isCounted AND result IS NOT NULL;
CREATE INDEX unaidedReviews ON entries (finishOrder) WHERE review IS NOT NULL AND help = 'no';

CREATE TABLE drills (
  position TEXT PRIMARY KEY,
  entryId INTEGER NOT NULL REFERENCES entries,
  moveIndex INTEGER NOT NULL,
  lostPoints INTEGER NOT NULL,
  solvedCount INTEGER NOT NULL DEFAULT 0,
  solvedOn TEXT
) STRICT;
CREATE INDEX drillsByPriority ON drills (solvedCount, lostPoints DESC);

PRAGMA user_version = ${SCHEMA_VERSION};
`;
