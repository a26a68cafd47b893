import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";

/**
 * Stands before the server at `url`, on loopback, and lists the `paths` that are asked for.
 * It answers by itself for `scripts`, which maps paths to sources, and passes the page's HTML through `edit`.
 */
export async function startProxy(url, { scripts = {}, edit = (html) => html }) {
  const paths = [];
  const server = createServer(async (request, response) => {
    const { url: path, method, headers } = request;
    paths.push(path);
    if (path in scripts) return response.writeHead(200, { "content-type": "text/javascript" }).end(scripts[path]);
    if (/^\/(index\.html)?(\?|$)/.test(path)) headers["accept-encoding"] = "identity";
    try {
      const [answer] = await once(request.pipe(forward(url, { path, method, headers, agent: false })), "response");
      if (!answer.headers["content-type"]?.startsWith("text/html")) return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      const html = edit(await text(answer));
      response.writeHead(answer.statusCode, { ...answer.headers, "content-length": Buffer.byteLength(html) }).end(html);
    } catch {
      response.destroy();
    }
  });
  server.on("upgrade", ({ url: path, headers }, near) => {
    const far = connect(new URL(url).port, "127.0.0.1");
    far.write([`GET ${path} HTTP/1.1`, ...Object.entries(headers).map((header) => header.join(": ")), "", ""].join("\r\n"));
    for (const [from, to] of [[near, far], [far, near]]) from.on("error", () => {}).on("close", () => to.destroy()).pipe(to);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, paths, stop: () => server.close().closeAllConnections() };
}
