// Asks for frames, shows them, and keeps the controls true to them.

const $ = selector => document.querySelector(selector);
const [form, stage, canvas, scroller] = ["form", "main", "canvas", "#scroller"].map($);
const round = number => typeof number === "number" ? +number.toFixed(2) : number;
const node = (tag, textContent) => Object.assign(document.createElement(tag), {textContent});

// `choices` holds only what the user has set, so that the rest follows the file.
let choices = {}, frame = null, revision = null, isDrawing = false, isStale = false;

function setStatus(text) {
  $("#status").textContent = text;
  $("#status").className = text.toLowerCase();
}

// One request at a time: whatever changes meanwhile is drawn by the next.
async function redraw() {
  isStale = true;
  if (isDrawing) return;
  isDrawing = true;
  const slow = setTimeout(setStatus, 300, "Drawing");
  try {
    while (isStale) {
      isStale = false;
      const room = length => Math.max(40, length - 48);
      const query = new URLSearchParams(Object.entries({
        ...choices, ...scrollQuery(), density: devicePixelRatio,
        width: room(stage.clientWidth), height: room(stage.clientHeight),
      }).map(([name, value]) => [name, String(value)]));;
      const bytes = new Uint8Array(await (await fetch("/frame?" + query)).arrayBuffer());
      const end = bytes.indexOf(0), answer = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
      if (answer.variants) showVariants(answer.variants);
      if (!answer.error) show(answer, await createImageBitmap(new Blob([bytes.subarray(end + 1)])));
      $("#error").textContent = answer.error ?? "";
      $("#error").hidden = !answer.error;
      setStatus(answer.error ? "Error" : "Live");
    }
  } catch {
    revision = null;
    setStatus("Stopped");
  }
  clearTimeout(slow);
  isDrawing = false;
}

function show(next, picture) {
  const previous = frame, {list, zoom} = frame = next, [width, height] = list.window?.size ?? list.viewport;
  [canvas.width, canvas.height] = [picture.width, picture.height];
  canvas.getContext("2d").drawImage(picture, 0, 0);
  picture.close();
  Object.assign($("#screen").style, {width: width * zoom + "px", height: height * zoom + "px"});
  $("#screen").hidden = false;
  const states = {
    landscape: width > height, dark: list.appearance === "dark", rtl: list.layoutDirection === "rtl",
    annotate: frame.annotate,
  };
  for (const name in states) form[name].checked = choices[name] ?? states[name];
  for (const name of ["device", "landscape", "rtl"]) form[name].disabled = frame.isStored;
  form.variant.value = choices.variant ?? frame.variant ?? "";
  $("#steps").hidden = !frame.stepCount;
  form.step.max = frame.stepCount;
  form.step.value = choices.step ?? frame.step;
  form.moment.value = frame.step.toFixed(2);
  $("#warnings").textContent = frame.warnings.join("\n");
  $("#warnings").hidden = !frame.warnings.length;
  fill($("#facts"), {
    viewport: `${list.viewport.map(round).join(" × ")} at ${list.scale}x`,
    content: list.contentSize.map(round).join(" × "), "safe area": list.safeArea,
    offset: frame.offset, zoom: Math.round(zoom * 100) + "%",
  });
  showStandIns(list.standIns ?? []);
  fitScroller(previous);
  inspect();
}

// Those that may move a frame come first.
function showStandIns(standIns) {
  const rank = ({affects}) => ["frames", "items", "look"].indexOf(affects);
  $("#stand-ins").hidden = !standIns.length;
  $("#stand-ins h2").textContent = `Stand-ins (${standIns.length})`;
  $("#stand-ins ul").replaceChildren(...standIns.toSorted((a, b) => rank(a) - rank(b)).map(standIn => {
    const {kind = "stand-in", affects, file, line, message} = standIn, item = node("li", "");
    const place = file ? `, ${file.split("/").pop()}${line ? ":" + line : ""}` : "";
    item.className = affects;
    item.title = file ?? "";
    item.append(node("b", kind), node("span", ` affects ${affects}${place}`), node("p", message));
    return item;
  }));
}

function showVariants(names) {
  if (choices.variant && !names.includes(choices.variant)) {
    delete choices.variant;
    isStale = true;
  }
  // Replacing the options would close the menu under the user's hand.
  if ([...form.variant.options].slice(1).map(option => option.value).join() === names.join()) return;
  form.variant.replaceChildren(new Option("No variant", ""), ...names.map(name => new Option(name)));
  form.variant.hidden = !names.length;
}

function fill(list, facts) {
  const text = value => Array.isArray(value) ? value.map(text).join(", ")
    : typeof value === "object" ? JSON.stringify(value) : String(round(value));
  list.replaceChildren(
    ...Object.entries(facts).flatMap(([name, value]) => [node("dt", name), node("dd", text(value))]));
}

form.addEventListener("change", ({target}) => {
  choices[target.name] = target.type === "checkbox" ? target.checked : target.value;
  if (choices.device === "") delete choices.device;
  redraw();
});
form.step.addEventListener("input", () => {
  choices.step = form.step.value;
  forgetScrolling();
  redraw();
});
form.addEventListener("reset", () => {
  choices = {};
  forgetScrolling();
  redraw();
});
addEventListener("resize", redraw);

async function watch() {
  try {
    const latest = await (await fetch("/revision")).text();
    if (latest !== revision) {
      revision = latest;
      redraw();
    }
  } catch {
    revision = null;
    setStatus("Stopped");
  }
  setTimeout(watch, revision ? 200 : 1000);
}
watch();
