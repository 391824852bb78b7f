// Format 3 of the saved games. README.md describes each column.

export const FORMAT_3_SCHEMA = `
CREATE TABLE entries (
  deal TEXT NOT NULL,
  level TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('game', 'puzzle')),
  seed INTEGER NOT NULL,
  options TEXT NOT NULL,
  playOrder INTEGER NOT NULL,
  playedAt TEXT NOT NULL,
  isCounted INTEGER NOT NULL,
  help TEXT NOT NULL CHECK (help IN ('yes', 'no', 'unknown')),
  result TEXT CHECK (result IN ('won', 'lost')),
  puzzleResult TEXT CHECK (puzzleResult IN ('solved', 'failed')),
  finishOrder INTEGER UNIQUE,
  finishMoves TEXT,
  hasWon INTEGER NOT NULL,
  review TEXT,
  decisionCount INTEGER,
  isOver INTEGER NOT NULL,
  moves TEXT NOT NULL,
  recency TEXT NOT NULL,
  lines TEXT NOT NULL,
  PRIMARY KEY (deal, level)
) STRICT;
CREATE UNIQUE INDEX entriesByPlay ON entries (kind, playOrder);
CREATE INDEX entriesBySeed ON entries (kind, seed);
CREATE INDEX unfinishedEntries ON entries (kind, playOrder) WHERE NOT isOver;
CREATE INDEX countedResults ON entries (level, result) WHERE isCounted AND result IS NOT NULL;
CREATE INDEX countedPuzzles ON entries (finishOrder) WHERE isCounted AND puzzleResult IS NOT NULL;
CREATE INDEX unaidedReviews ON entries (finishOrder, decisionCount) WHERE review IS NOT NULL AND help = 'no';

CREATE TABLE drills (
  position TEXT PRIMARY KEY,
  options TEXT NOT NULL,
  moves TEXT NOT NULL,
  lostPoints INTEGER NOT NULL,
  solvedCount INTEGER NOT NULL DEFAULT 0,
  triedOn TEXT,
  tryOrder INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX drillsByPriority ON drills (tryOrder, lostPoints DESC);
`;
