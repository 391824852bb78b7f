import { KozelGame, Random, Refusal } from "../../../src";
import { Autosave } from "../../../src/kozel/cli/Autosave";
import {
  containsPrefix,
  restoreFirstFinish,
  restoreTimeline,
  serializeMoves,
} from "../../../src/kozel/storage/entry";
import { openStores, startGame } from "../../support/stores";
import { scaleRunCount } from "../../support/runCount";
import { createOpponent } from "../../tools/opponents";

const LEVELS = ["simple", "casual"];
const listTotals = (store) =>
  store
    .countResults()
    .flatMap(({ level, result, count }) => Array(count).fill(`${level} ${result}`))
    .sort();

function reopenGame(store, entry, timeline) {
  const game = new KozelGame({ record: timeline.record });
  game.timeline = timeline;
  return { game, autosave: new Autosave(store, game, entry, jest.fn()) };
}

/** Does one random legal thing, saves, and returns its name. */
function actAtRandom({ game, autosave }, random) {
  const isPlaying = game.winner === undefined;
  const canUndo = game.record.isResigned || game.record.getUserTurns().length > 0;
  const weights = {
    move: isPlaying * 12,
    resign: +isPlaying,
    undo: canUndo * 3,
    redo: !!game.timeline.redoRecord * 2,
    hint: 0.3,
  };
  const action = Object.keys(weights)[random.sampleIndex(Object.values(weights))];
  if (action === "move") game.play(createOpponent("33% random", random)(game.getView()));
  else if (action === "hint") autosave.recordHelp();
  else game[action]();
  autosave.save();
  return action;
}

/** The specification of one entry, over serialized move lists. */
class EntryModel {
  state = { moves: "", redoMoves: undefined, isUndoing: false };
  finish;
  retry;
  hasHelp = false;

  static applyAction({ moves, redoMoves, isUndoing }, action, nextMoves) {
    if (action === "undo")
      return { moves: nextMoves, redoMoves: isUndoing ? redoMoves : moves, isUndoing: true };
    if (action === "redo") return { moves: redoMoves, redoMoves: undefined, isUndoing: false };
    return action === "hint"
      ? { moves, redoMoves, isUndoing }
      : { moves: nextMoves, redoMoves, isUndoing: false };
  }
}

const describeGame = ({ record, timeline }) => [
  serializeMoves(record),
  timeline.redoRecord && serializeMoves(timeline.redoRecord),
];

test.each(Array.from({ length: scaleRunCount(0.05) }, (_, seed) => seed))(
  "one process at a time, by every route, reaches what the model does and has its score: seed %i",
  (seed) => {
    const random = new Random(seed);
    const { games: store } = openStores();
    /** By options, in the order last played. */
    const models = new Map();
    const scores = new Map();
    for (let visit = 0; visit < 14; visit++) {
      const keys = [...models.keys()].reverse();
      const unfinishedKey = keys.find((key) => !models.get(key).isOver);
      const route = ["seed", "resume line", "game", "continue"][
        random.sampleIndex([1, keys.length && 1, keys.length && 1, +!!unfinishedKey])
      ];
      const index = random.nextInt(keys.length || 1);
      const newKey = `--seed ${random.nextInt(3)} --level ${LEVELS[random.nextInt(2)]} --first you`;
      const key = { seed: newKey, continue: unfinishedKey }[route] ?? keys[index];
      const model = models.get(key) ?? new EntryModel();
      let state = model.state;
      let hasHelp = model.hasHelp;
      let session;
      if (route === "continue") {
        const entry = store.findUnfinishedEntry("game");
        session = reopenGame(store, entry, restoreTimeline(entry));
      } else if (route === "game") {
        const [entry] = store.listEntries("game", 1, index);
        session = reopenGame(store, entry, restoreFirstFinish(entry));
        const redoMoves = model.retry ?? (state.moves === model.finish ? state.redoMoves : state.moves);
        if (model.finish) state = { moves: model.finish, redoMoves, isUndoing: false };
      } else {
        const moves = route === "seed" ? "" : (model.resumeMoves ?? "");
        session = startGame(store, moves ? `${key} --moves ${moves}` : key);
        if (moves !== state.moves) {
          state = EntryModel.applyAction(state, "undo", moves);
          hasHelp ||= !model.finish;
        }
      }
      expect([route, describeGame(session.game)]).toEqual([route, [state.moves, state.redoMoves]]);

      for (let count = random.nextInt(12); count > 0; count--) {
        const action = actAtRandom(session, random);
        const { record, winner } = session.game;
        const isMove = action === "move" || action === "resign";
        const isFirstHelp = action === "hint" && !hasHelp && !model.finish;
        state = EntryModel.applyAction(state, action, serializeMoves(record));
        hasHelp ||= !model.finish && (action === "hint" || action === "undo");
        expect(describeGame(session.game)).toEqual([state.moves, state.redoMoves]);
        if (!isMove && (!models.has(key) || (action === "hint" && !isFirstHelp))) continue;
        if (isMove && model.finish) model.retry = state.moves;
        if (isMove && winner !== undefined) {
          model.finish ??= state.moves;
          scores.getOrInsert(key.split(" ")[1], `${key.split(" ")[3]} ${winner === 0 ? "won" : "lost"}`);
        }
        const turns = record.getUserTurns();
        const resumeMoves = turns.length > 0 ? serializeMoves(turns[random.nextInt(turns.length)]) : "";
        models.delete(key);
        models.set(key, Object.assign(model, { state, hasHelp, resumeMoves, isOver: winner !== undefined }));
      }
      const entries = store
        .listEntries("game", 100)
        .map(({ options, moves, finishMoves, help }) => [options, moves, finishMoves, help === "yes"]);
      expect(entries.reverse()).toEqual(
        [...models].map(([options, { state, finish, hasHelp }]) => [
          options,
          state.moves,
          finish ?? null,
          hasHelp,
        ]),
      );
      expect(listTotals(store)).toEqual([...scores.values()].sort());
    }
  },
);

test.each(Array.from({ length: scaleRunCount(0.04) }, (_, seed) => seed))(
  "of two processes in one game, neither overwrites the other's move, and the deal counts once: seed %i",
  (seed) => {
    const random = new Random(seed);
    const { directory, games: store } = openStores();
    const start = () => startGame(openStores(directory).games, "--seed 313 --level simple");
    const sessions = [start(), start()];
    const lastMoves = [];
    let totals = [];
    for (let step = 0; step < 50; step++) {
      const index = random.nextInt(2);
      if (random.nextInt(15) === 0) {
        // Starting again is an undo of either process's moves.
        sessions[index] = start();
        lastMoves.length = 0;
      }
      const action = actAtRandom(sessions[index], random);
      if (action === "move" || action === "resign") lastMoves[index] = sessions[index].game.record;
      else if (action !== "hint") lastMoves.length = 0;
      const entries = store.listEntries("game", 100);
      for (const record of lastMoves.filter(Boolean))
        expect(entries.some((entry) => containsPrefix(entry, record))).toBe(true);
      expect(entries.filter(({ isCounted }) => isCounted).length).toBe(Math.min(entries.length, 1));
      if (totals.length > 0) expect(listTotals(store)).toEqual(totals);
      totals = listTotals(store);
    }
  },
);

test("--moves that begin none of an entry's move lists start a further, uncounted entry", () => {
  const { games: store } = openStores();
  for (const options of ["--seed 313", "--seed 313 --moves 7S", "--seed 313 --moves 6C"]) {
    const { game, autosave } = startGame(store, options);
    game.play(game.getView().legal[0] ?? "done");
    autosave.save();
  }
  expect(store.listEntries("game", 10).map(({ moves, isCounted }) => [moves.slice(0, 2), isCounted])).toEqual(
    [
      ["6C", 1],
      ["7S", 0],
    ],
  );
});

test("a failure is reported once, and a later save stores the finish that it missed", () => {
  const { games: store } = openStores();
  const { game, autosave, printLine } = startGame(store, "--seed 313");
  const saveEntry = jest.spyOn(store, "saveEntry").mockImplementation(() => {
    throw new Refusal("locked");
  });
  for (const action of ["resign", "undo"]) {
    game[action]();
    autosave.save();
  }
  expect([printLine.mock.calls, autosave.isSaved]).toEqual([[["This game cannot be saved: locked"]], false]);
  saveEntry.mockRestore();
  autosave.save();
  expect([autosave.isSaved, store.listEntries("game", 10)]).toMatchObject([
    true,
    [{ result: "lost", moves: "", help: "no" }],
  ]);
});

test("a hint in a second process marks the entry, and does not overwrite its moves", () => {
  const { directory, games: store } = openStores();
  const first = startGame(store, "--seed 313");
  const playMove = (move) => (first.game.play(move), first.autosave.save());
  playMove(first.game.getView().legal[0]);
  const second = startGame(openStores(directory).games, "--seed 313 --moves 6C,AC");
  playMove("done");
  second.autosave.recordHelp();
  second.autosave.save();
  expect(store.listEntries("game", 10)).toMatchObject([{ moves: "6C,AC,done,6H", help: "yes" }]);
  playMove("take");
  expect(store.listEntries("game", 10)).toMatchObject([{ help: "yes" }]);
});

test("an error that is not a Refusal propagates", () => {
  const { games: store } = openStores();
  const { game, autosave } = startGame(store, "--seed 313");
  jest.spyOn(store, "saveEntry").mockImplementation(() => {
    throw new TypeError("bug");
  });
  game.resign();
  expect(() => autosave.save()).toThrow(TypeError);
});

test("isSaved is false before the first save and while a change is unsaved, and a failure after a success is reported again", () => {
  const { games: store } = openStores();
  const { game, autosave, printLine } = startGame(store, "--seed 313");
  const saveEntry = jest.spyOn(store, "saveEntry");
  const states = [autosave.isSaved];
  for (const fails of [true, false, true]) {
    if (fails)
      saveEntry.mockImplementationOnce(() => {
        throw new Refusal("locked");
      });
    game.play(game.getView().legal[0] ?? "done");
    autosave.save();
    states.push(autosave.isSaved);
  }
  expect([states, printLine.mock.calls.length]).toEqual([[false, false, true, false], 2]);
});

test("a save with no change writes nothing, and an undo is not a new move", () => {
  const { games: store } = openStores();
  const { game, autosave } = startGame(store, "--seed 313");
  const saveEntry = jest.spyOn(store, "saveEntry");
  for (const act of [
    () => game.play(game.getView().legal[0]),
    () => {},
    () => game.undo(),
    () => autosave.recordHelp(),
  ]) {
    act();
    autosave.save();
  }
  expect(saveEntry.mock.calls.map(([, hasNewMove]) => hasNewMove)).toEqual([true, false]);
});
