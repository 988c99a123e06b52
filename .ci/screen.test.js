// The make screen in a real browser. Set YUTKIT to the binary, and SCREENSHOTS to a folder to keep
// pictures.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const { YUTKIT, SCREENSHOTS, PATH } = process.env;
const sample = (name) => fileURLToPath(new URL(`../tests/rosters/${name}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "yutkit-"));
let server, address, browser, page, complaints;

before(async () => {
  server = spawn(YUTKIT, ["serve", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  address = String(await once(server.stdout, "data")).trim();
  const executablePath = PATH.split(delimiter)
    .map((place) => join(place, "chromium"))
    .find(existsSync);
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
});

after(async () => {
  await browser?.close();
  server.kill();
  rmSync(folder, { recursive: true });
});

beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en" });
  complaints = [];
  page.on("pageerror", (error) => complaints.push(error));
  page.on(
    "console",
    (message) => message.text().includes("Content Security") && complaints.push(message.text()),
  );
  page.on(
    "request",
    (request) =>
      /^(blob:|data:)/.test(request.url()) ||
      request.url().startsWith(address) ||
      complaints.push(request.url()),
  );
  await page.goto(address);
  await settled();
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(complaints, []);
});

const settled = () => page.locator("#result[aria-busy=false]").waitFor();
const field = (label) => page.getByLabel(label, { exact: true });
const command = () => page.locator("#command").inputValue();
const board = () => page.locator("#pictures img").first().getAttribute("src");
const yutkit = (...args) => execFileSync(YUTKIT, [...args, "-q"], { cwd: folder, stdio: "pipe" });
const made = (name) => readFileSync(join(folder, name));

async function saved(button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return readFileSync(await download.path());
}

async function assertAccessible(name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
  if (SCREENSHOTS)
    await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), fullPage: name !== "screen" });
}

test("teams are typed, repaired and downloaded, as the command shown makes them", async () => {
  const first = await board();
  await field("Name of team 1").fill("호랑이");
  await field("Name of team 2").fill("<b>Bob's");
  await page.getByRole("button", { name: "Remove team 4" }).click();
  await field("Colour of team 1").fill("#d7261e");
  await field("Colour of team 2").fill("#13924a");
  await settled();
  assert.notEqual(await board(), first);
  assert.match(await page.locator("#clash").innerText(), /호랑이 and <b>Bob's look too alike/);
  await assertAccessible("clash");

  await page.locator("#repair").click();
  await settled();
  assert.equal(await page.locator("#clash").isVisible(), false);
  assert.match(await page.locator("#printing").innerText(), /on card: 2, 3.*100%/);
  execFileSync("sh", ["-c", `${await command()} -q`], {
    cwd: folder,
    env: { PATH: dirname(YUTKIT) + delimiter + PATH },
  });
  assert.ok((await saved("Download yut-kit.pdf")).equals(made("yut-kit.pdf")));

  const inColour = await board();
  await field("Seen as").selectOption("grey");
  await settled();
  assert.notEqual(await board(), inColour);
});

test("a CP949 roster is seated, reshuffled and downloaded by stock", async () => {
  await page.getByText("Classroom").click();
  await page.locator("#rosters").setInputFiles(sample("korean-excel-cp949.csv"));
  await page.getByText("학생17, 학생18").waitFor();
  await field("Files").selectOption("stock");
  await settled();
  yutkit(
    "batch",
    sample("korean-excel-cp949.csv"),
    "--lang",
    "en",
    "--split",
    "stock",
    "-o",
    "kits",
  );
  for (const name of ["plain.pdf", "card.pdf"])
    assert.ok((await saved(`Download ${name}`)).equals(made(`kits/${name}`)));
  await assertAccessible("classroom");

  await page.getByRole("button", { name: "Remove korean" }).click();
  await page.locator("#pasted").fill(readFileSync(sample("names-only.txt"), "utf8"));
  await settled();
  const inOrder = await page.locator("#seating").innerText();
  await page.locator("#reshuffle").click();
  await settled();
  assert.notEqual(await page.locator("#seating").innerText(), inOrder);

  await page.locator("#pasted").fill("team\tcolour\nA\tbleu\nB\tred");
  await settled();
  assert.match(
    await page.locator("[data-option=roster] .notice").innerText(),
    /row 2.*bleu.*"blue"/s,
  );
});

test("an error stands beside its field, and what was typed is kept", async () => {
  await field("Name of team 2").fill("Tigers");
  await settled();
  assert.match(
    await page.locator("#teams li").nth(1).innerText(),
    /two teams have this name\s+give each/,
  );
  assert.equal(await field("Name of team 2").getAttribute("aria-invalid"), "true");
  assert.equal(await field("Name of team 2").inputValue(), "Tigers");
  assert.equal(await page.locator("#downloads button").isDisabled(), true);
  await page.getByText("More", { exact: true }).click();
  await assertAccessible("error");
});

test("a Korean teacher is told what is wrong in Korean, and which control mends it", async () => {
  await page.locator("#lang").selectOption("ko");
  await page.locator("[name=mode][value=classroom]").check({ force: true });
  await page.locator("#pasted").fill("이름\t성명\n김가람\t박다솜\n이나래\t최라온");
  await settled();
  const notice = await page.locator(".notice:visible").innerText();
  assert.ok(notice.includes(await page.locator("label[for=name-column]").textContent()), notice);
  assert.doesNotMatch(notice.replace("pasted.txt", ""), /--|[a-z]{3}/);
});

test("settings, with an uploaded picture, are the config of the command line", async () => {
  yutkit("make", "--parts", "sticks", "--dpi", "10", "-o", "picture.png");
  await field("Upload a picture for team 1").setInputFiles(join(folder, "picture.png"));
  await page.getByRole("option", { name: "My picture" }).waitFor({ state: "attached" });
  await field("Board shape").selectOption("round");
  await settled();
  writeFileSync(join(folder, "saved.json"), await saved("Save settings"));
  yutkit("make", "--config", "saved.json", "-o", "saved.pdf");
  assert.ok((await saved("Download yut-kit.pdf")).equals(made("saved.pdf")));

  const flags = [
    "--game",
    "cetkaik",
    "-t",
    "A:파랑:👩‍🚀",
    "--seasons",
    "2",
    "--paper",
    "A4",
    "--lang",
    "en,fi",
    "--parts",
    "score,rules,board",
  ];
  yutkit("make", ...flags, "-o", "own.pdf", "--save-config", "own.json");
  await page.locator("#load").setInputFiles(join(folder, "own.json"));
  assert.ok((await saved("Download cetkaik-kit.pdf")).equals(made("own.pdf")));
  assert.equal(JSON.parse(await saved("Save settings")).output, "own.pdf");
});

test("a slow reply never replaces a newer one", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const answer = async (route) => {
    const response = await route.fetch();
    await held;
    await route.fulfill({ response }).catch(() => {});
  };
  await page.route("**/v1/preview", answer, { times: 1 });
  await Promise.all([page.waitForRequest("**/v1/preview"), field("Name of team 1").fill("Slow")]);
  await field("Name of team 1").fill("Quick");
  await settled();
  release();
  await page.waitForTimeout(1500);
  assert.match(await command(), /--team Quick/);
});

test("a Korean syllable is composed undisturbed", async () => {
  const keyboard = await page.context().newCDPSession(page);
  const compose = (text) =>
    keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await field("Name of team 1").fill("");
  await compose("ㅎ");
  await settled();
  await compose("호");
  await page.waitForTimeout(300);
  assert.doesNotMatch(await command(), /호/);
  await keyboard.send("Input.insertText", { text: "홍" });
  await settled();
  assert.equal(await page.evaluate(() => document.activeElement.value), "홍");
  assert.match(await command(), /--team 홍 /);
});

test("it works from the keyboard, in each language and in a narrow window", async () => {
  await assertAccessible("screen");
  await page.getByRole("button", { name: "Remove team 4" }).press("Enter");
  await page.keyboard.type("x");
  await settled();
  assert.match(await command(), /--team Dragons --team \w*x\w* --lang/);
  await page.setViewportSize({ width: 360, height: 740 });
  for (const [lang, download] of [
    ["fi", "Lataa yut-kit"],
    ["ko", "내려받기"],
  ]) {
    await page.locator("#lang").selectOption(lang);
    await settled();
    assert.match(await page.locator("#downloads").innerText(), new RegExp(download));
    assert.doesNotMatch(await page.locator("body").textContent(), /screen\.\w|undefined/);
    await assertAccessible(`narrow-${lang}`);
  }
});
