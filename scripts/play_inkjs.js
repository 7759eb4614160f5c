// Play ink stories at random in inkjs, for compare_ink.py. Prints one line of JSON for each story.
// Usage: node play_inkjs.js RUNS TURNS STORY...

const fs = require("node:fs");
const path = require("node:path");
const { Compiler, InkList, Story } = require("inkjs/full");

const MOST_STEPS = 200000;

function generator(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

function compile(file) {
  const read = (name) => fs.readFileSync(name, "utf8").replace(/^\uFEFF/, "");
  const errors = [];
  const compiler = new Compiler(read(file), {
    errorHandler: (message) => message.startsWith("ERROR") && errors.push(message),
    fileHandler: {
      ResolveInkFilename: (name) => path.resolve(path.dirname(file), name.replaceAll("\\", "/")),
      LoadInkFileContents: read,
    },
  });
  try {
    return compiler.Compile().ToJson();
  } catch (error) {
    throw new Error(errors[0] ?? error.message);
  }
}

// The two engines draw different random numbers. So each turn has one number, `chance.now`, which decides all of them.
function fixChance(story, chance) {
  const step = story.PerformLogicAndFlowControl.bind(story);
  story.PerformLogicAndFlowControl = (content) => {
    if (++chance.steps > MOST_STEPS) throw new Error("the turn does not end");
    const command = content?.commandType === undefined ? "" : content.constructor.CommandType[content.commandType];
    const stack = story.state.evaluationStack;
    if (command === "Random") {
      const [low, high] = stack.slice(-2);
      const value = low.value + (chance.now % (high.value - low.value + 1));
      if (high.value >= low.value) stack.splice(-2, 2, new low.constructor(value), new low.constructor(value));
    } else if (command === "ListRandom" && stack.at(-1).value.Count) {
      const items = stack.at(-1).value.orderedItems;
      const list = new InkList(items[chance.now % items.length]);
      stack.push(new (stack.pop().constructor)(list));
    }
    return step(content);
  };
  // An imported shuffle is a cycle, whose next first entry is drawn as a round ends.
  story.NextSequenceShuffleIndex = () => {
    const length = story.state.PopEvaluationStack().value;
    const count = story.state.PopEvaluationStack().value;
    const name = story.state.currentPointer.container.path.toString();
    const round = Math.floor(count / length);
    if (count % length === length - 1) chance.rounds.set(`${name} ${round + 1}`, chance.now);
    return ((chance.rounds.get(`${name} ${round}`) ?? chance.first) + count) % length;
  };
}

function play(story, chance, seed, mostTurns) {
  const draw = generator(seed * 2654435761 + 1);
  const turns = [];
  story.ResetState();
  chance.rounds = new Map();
  while (turns.length < mostTurns) {
    const turn = { chance: draw(5040), text: "", choices: [] };
    Object.assign(chance, { now: turn.chance, first: (turns[0] ?? turn).chance, steps: 0 });
    turns.push(turn);
    story.onError = (message) => {
      if (message.includes("ERROR")) turn.error = message;
    };
    try {
      while (story.canContinue) turn.text += story.Continue();
    } catch (error) {
      turn.error = error.message;
    }
    turn.choices = story.currentChoices.map((choice) => choice.text);
    if (turn.error || !turn.choices.length) break;
    turn.chosen = draw(turn.choices.length);
    story.ChooseChoiceIndex(turn.chosen);
  }
  return turns;
}

const [runs, mostTurns, ...files] = process.argv.slice(2);
for (const file of files) {
  let result;
  try {
    const story = new Story(compile(file));
    const chance = {};
    story.allowExternalFunctionFallbacks = true;
    result = { runs: [] };
    fixChance(story, chance);
    for (let seed = 0; seed < runs; seed++) {
      chance.steps = 0;
      result.runs.push(play(story, chance, seed, mostTurns));
    }
  } catch (error) {
    result = { error: error.message };
  }
  console.log(JSON.stringify(result));
}
