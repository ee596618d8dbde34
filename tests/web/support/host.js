// A plain static host for the built site: under a path, with no compression and no header but the type.
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const built = (path) => fileURLToPath(new URL(`../../../build/${path}`, import.meta.url));

const PATH = "/some/where";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** Its `files` may be changed, as a new version would change them. */
export async function startHost(folder = built("site")) {
  const names = readdirSync(folder, { recursive: true }).filter(extname);
  const files = new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
  const host = createServer(({ url }, response) => {
    const name = url.replace(/\?.*/, "").replace(`${PATH}/`, "") || "index.html";
    if (url === PATH) response.writeHead(301, { Location: `${PATH}/` });
    else
      response.writeHead(files.has(name) ? 200 : 404, {
        "Content-Type": TYPES[extname(name)] ?? "text/plain",
      });
    response.end(files.get(name));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${host.address().port}${PATH}`,
    files,
    stop: () => host.close().closeAllConnections(),
  };
}
