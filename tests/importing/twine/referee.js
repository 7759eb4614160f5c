// Plays published Twine pages in jsdom, clicking links at random, and prints what was shown at each turn.
// Standard input is a JSON list of {page, seed, turns}. With `format`, the path of a format.js, `page` is only the
// <tw-storydata> element. jsdom loads no resources, and the page has no way to the network.
const { readFileSync } = require("node:fs");
const { JSDOM, VirtualConsole } = require("jsdom");

const PASSAGE = "tw-passage, #passages .passage, #page article";
const LINK = "tw-link, .enchantment-link, .link-internal, .macro-button, a[data-cb-go], a[data-cb-reveal-text], " +
  "a[data-cb-reveal-passage], a[data-cb-restart], passage-link, reveal-link, restart-link";
const ERROR = "tw-error, .error-view, .error";
const UNSEEN = "tw-sidebar, script, style, [aria-hidden=true], [hidden]";

function publish(formatPath, storyData) {
  let format;
  new Function("window", readFileSync(formatPath, "utf8"))({ storyFormat: (given) => (format = given) });
  return format.source.replaceAll("{{STORY_NAME}}", "Story").replace("{{STORY_DATA}}", () => storyData);
}

// Timers run on a clock that jumps ahead, so that transitions and pauses take no time.
function installClock(window) {
  const timers = new Map();
  let now = 0;
  let lastId = 0;
  const add = (run, delay, repeats) => {
    timers.set(++lastId, { run, at: now + Math.max(delay || 0, 1), every: repeats ? Math.max(delay, 16) : 0 });
    return lastId;
  };
  window.setTimeout = (run, delay, ...rest) => add(() => run(...rest), delay, false);
  window.setInterval = (run, delay) => add(run, delay, true);
  window.requestAnimationFrame = (run) => add(() => run(now), 16, false);
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = (id) => timers.delete(id);
  const start = Date.now();
  window.Date.now = () => start + now;
  window.performance.now = () => now;
  return async function settle() {
    const end = now + 30000;
    for (;;) {
      await new Promise(setImmediate);
      const [id, timer] = [...timers].reduce((first, each) => (each[1].at < first[1].at ? each : first), [0, { at: end }]);
      if (!id) return;
      now = timer.at;
      if (timer.every) timer.at += timer.every;
      else timers.delete(id);
      timer.run();
    }
  };
}

// Gives the text of an element, with each link between \x01 and \x02.
function read(node, links) {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  if (node.nodeType !== node.ELEMENT_NODE || node.matches(UNSEEN) || node.style?.display === "none") return "";
  if (node.matches(LINK)) {
    links.push(node);
    return `\x01${node.textContent}\x02`;
  }
  const text = [...node.childNodes].map((child) => read(child, links)).join("");
  return node.matches("br, p, div, li") ? ` ${text} ` : text;
}

async function play({ page, format, seed, turns }) {
  let settle;
  const { window } = new JSDOM(format ? publish(format, page) : page, {
    url: "http://localhost/",
    runScripts: "dangerously",
    virtualConsole: new VirtualConsole(),
    beforeParse(window) {
      settle = installClock(window);
      window.XMLHttpRequest = window.WebSocket = undefined;
      window.scroll = window.scrollTo = window.alert = () => {};
      window.prompt = (_, given) => given;
      window.matchMedia = () => ({ matches: false, addEventListener() {}, addListener() {} });
      // SugarCube waits until the window has a size.
      Object.defineProperty(window.HTMLHtmlElement.prototype, "clientWidth", { value: 800 });
    },
  });
  await new Promise((done) => window.addEventListener("load", done));
  await settle();
  // Chapbook's transitions wait for an animation, and jsdom has none.
  window.engine?.state.set("config.body.transition.name", "none");
  const shown = [];
  let random = seed + 1;
  let before;
  while (shown.length < turns) {
    await settle();
    const passage = [...window.document.querySelectorAll(PASSAGE)].at(-1);
    if (!passage) throw new Error("the story format showed no passage");
    const links = [];
    const text = read(passage, links);
    const place = window.engine ? window.engine.state.get("trail").length : passage;
    random = (random * 48271) % 2147483647;
    const chosen = links.length ? Math.floor(random / 7) % links.length : null;
    const error = passage.querySelector(ERROR)?.textContent ?? null;
    shown.push({ text, arrived: place !== before, links: links.map((link) => link.textContent), chosen, error });
    if (chosen === null) break;
    before = place;
    links[chosen].dispatchEvent(new window.MouseEvent("click", { bubbles: true, cancelable: true }));
  }
  await settle();
  window.close();
  return shown;
}

async function main() {
  const runs = [];
  for (const job of JSON.parse(readFileSync(0, "utf8"))) runs.push(await play(job));
  process.stdout.write(JSON.stringify(runs));
}

main();
