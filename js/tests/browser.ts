// Runs a module in a page in headless Chromium, with the files of the working folder at hand.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const flags = [
  ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"],
  ...["--disable-component-update", "--disable-sync", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
];

const pageWith = (body: string) => `<!doctype html>
<script type="importmap">{ "imports": { "wayfield": "/node_modules/wayfield/dist/index.js" } }</script>
<script type="module">
  const answer = await (async () => { ${body} })().catch(String);
  await fetch("/", { method: "POST", body: answer });
</script>`;

/** What the body of an async function returns there, or the text of what it throws. */
export async function runInBrowser(body: string): Promise<string> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    if (request.method === "POST") {
      void text(request).then((answer) => server.emit("answer", answer));
    } else if (pathname === "/") {
      response.setHeader("Content-Type", "text/html").end(pageWith(body));
    } else {
      response.setHeader("Content-Type", pathname.endsWith(".js") ? "text/javascript" : "application/octet-stream");
      readFile("." + pathname).then(
        (bytes) => response.end(bytes),
        () => response.writeHead(404).end(),
      );
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const profile = await mkdtemp(join(tmpdir(), "wayfield-"));
  const browser = spawn("chromium", [...flags, `--user-data-dir=${profile}`, address], { stdio: "ignore" });
  const ended = once(browser, "exit");
  try {
    const answered = once(server, "answer", { signal: AbortSignal.timeout(120_000) });
    const [answer] = (await Promise.race([answered, ended.then(() => ["Chromium has ended"])])) as [string];
    return answer;
  } finally {
    server.close().closeAllConnections();
    browser.kill();
    await ended;
    await rm(profile, { recursive: true, maxRetries: 10 });
  }
}
