import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import swagger from "@fastify/swagger";
import websocket from "@fastify/websocket";
import Fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  type RawReplyDefaultExpression,
  type RawRequestDefaultExpression,
  type RawServerDefault,
} from "fastify";
import {
  jsonSchemaTransform,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import { z } from "zod";
import { FRAME_BYTES_MAX, type HostedGame, type HubInfo } from "#kernel";
import { failureOf, HubError, hubError } from "../errors.ts";
import type { Services } from "../services.ts";
import { addAccountRoutes } from "./account-routes.ts";
import { addGameRoutes } from "./game-routes.ts";
import { Gate, type GateOptions, languageOf } from "./gate.ts";
import { checkDepth, parseJson } from "./json.ts";
import { answers } from "./schemas.ts";
import { addWebApp, asksForPage } from "./web-app.ts";

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface AppOptions extends GateOptions {
  readonly trustedProxies: string | undefined;
  readonly webFolder: string | undefined;
  info(): HubInfo;
}

const GOING_AWAY_CLOSE_CODE = 1001;
const HANG_UP_MS = 1000;

export async function buildApp(services: Services, options: AppOptions): Promise<Api> {
  const answerError = (error: FastifyError, request: FastifyRequest, reply: FastifyReply): void => {
    const failure = failureOf(inContractTerms(error), languageOf(request), services.log);
    if (failure.error.code === "too_fast")
      reply.header("retry-after", failure.error.details?.seconds);
    reply.status(failure.status).send({ error: failure.error });
  };

  const api: Api = Fastify({
    bodyLimit: FRAME_BYTES_MAX,
    forceCloseConnections: true,
    trustProxy: options.trustedProxies ?? false,
    // A link that was cut short in a message leads to the shelf, not to an error in JSON.
    frameworkErrors: (error, request, reply: FastifyReply) =>
      asksForPage(request) ? reply.redirect("/") : answerError(error, request, reply),
    routerOptions: { maxParamLength: 200 },
  }).withTypeProvider<ZodTypeProvider>();

  api.setErrorHandler(answerError);
  api.setValidatorCompiler(validatorCompiler);
  // Response schemas describe the API; checking every view against them again would be waste.
  api.setSerializerCompiler(() => (body) => JSON.stringify(body));
  api.removeAllContentTypeParsers();
  api.addContentTypeParser("*", { parseAs: "string" }, async (_: FastifyRequest, text: string) => {
    const body = parseJson(text);
    checkDepth(body);
    return body;
  });
  api.addHook("onRequest", async (request, reply) => {
    if (request.url.startsWith("/api/")) reply.header("cache-control", "no-store");
  });

  await api.register(cookie);
  await api.register(websocket, {
    options: { maxPayload: FRAME_BYTES_MAX },
    preClose: () => hangUp(api),
  });
  await addSecurityHeaders(api);
  await addDescription(api, services.games);

  const gate = new Gate(services, options);
  addHubRoutes(api, gate, services, options);
  addAccountRoutes(api, gate, services);
  addGameRoutes(api, gate, services);
  await addWebApp(api, options.webFolder);
  return api;
}

/** Lets the last answers leave, without waiting long for a phone that has gone to sleep. */
async function hangUp({ websocketServer }: Api): Promise<void> {
  for (const socket of websocketServer.clients) socket.close(GOING_AWAY_CLOSE_CODE);
  const timer = setTimeout(() => {
    for (const socket of websocketServer.clients) socket.terminate();
  }, HANG_UP_MS);
  await new Promise((closed) => websocketServer.close(closed));
  clearTimeout(timer);
}

function addHubRoutes(api: Api, gate: Gate, services: Services, options: AppOptions): void {
  const { database, clock } = services;
  const health = answers(z.object({ status: z.literal("ok") }));
  api.get(
    "/api/health",
    {
      schema: {
        summary: "Whether the hub can read and write its store",
        security: [],
        response: health,
      },
    },
    async () => {
      await database.run((queries) => queries.selectFrom("clock").selectAll().execute());
      if (!clock.isBeating) throw hubError("unavailable");
      return { status: "ok" as const };
    },
  );

  const info = answers(z.object({ inviteUrl: z.string().nullable() }));
  api.get(
    "/api/hub",
    { schema: { summary: "Where friends can reach the hub", response: info } },
    async (request) => {
      await gate.session(request);
      return options.info();
    },
  );
}

/** Fastify's own refusals, as the contract names them. */
function inContractTerms(error: FastifyError): unknown {
  if (error instanceof HubError || !error.statusCode || error.statusCode >= 500) return error;
  if (error.statusCode === 413) return hubError("too_large", { bytesMax: FRAME_BYTES_MAX });
  if (error.statusCode === 403 || error.statusCode === 404) return hubError("not_found");
  return hubError("malformed", { cause: error.message.slice(0, 200) });
}

async function addSecurityHeaders(api: Api): Promise<void> {
  await api.register(helmet, {
    // These would break, or only warn, over plain HTTP; a proxy that adds HTTPS can set them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // With `no-referrer`, browsers may send `Origin: null` on the hub's own requests.
    referrerPolicy: { policy: "same-origin" },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:", "blob:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
}

async function addDescription(api: Api, games: readonly HostedGame[]): Promise<void> {
  const commandSchemas = games
    .flatMap(({ kinds }) => kinds)
    .map(({ name, commands }) => [
      `${name}.command`,
      z.toJSONSchema(commands, { io: "input", unrepresentable: "any" }),
    ]);
  await api.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: "3.1.0",
      info: { title: "Ludothèque", version: "1" },
      security: [{ token: [] }],
      components: {
        securitySchemes: { token: { type: "http", scheme: "bearer" } },
        schemas: Object.fromEntries(commandSchemas),
      },
    },
  });
  api.get("/api/openapi.json", { schema: { hide: true } }, async () => api.swagger());
}
