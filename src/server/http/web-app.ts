import path from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyRequest } from "fastify";
import { hubError } from "../errors.ts";
import type { Api } from "./app.ts";

export function asksForPage({ method, url }: FastifyRequest): boolean {
  return ["GET", "HEAD"].includes(method) && !/^\/(api|assets)(\/|$)/.test(url);
}

/** Serves the built web app, and its page for any address that the app routes itself. */
export async function addWebApp(api: Api, folder: string | undefined): Promise<void> {
  if (folder) {
    const hashedFolder = path.join(folder, "assets");
    await api.register(fastifyStatic, {
      root: folder,
      preCompressed: true,
      cacheControl: false,
      setHeaders(response, file) {
        const isHashed = file.startsWith(hashedFolder);
        response.setHeader("cache-control", isHashed ? "max-age=31536000, immutable" : "no-cache");
      },
    });
  }

  api.setNotFoundHandler((request, reply) => {
    if (!folder || !asksForPage(request)) throw hubError("not_found");
    return reply.sendFile("index.html");
  });
}
