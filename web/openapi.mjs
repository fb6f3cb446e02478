// Usage: node openapi.mjs
// Writes docs/openapi.json from the types in src/api/routes.ts.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createGenerator } from 'ts-json-schema-generator';

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
export const OPENAPI_FILE = near('../docs/openapi.json');

const SCHEMAS = '#/components/schemas/';
const INTRODUCTION =
  'Version 1 may gain routes and fields, so ignore those that you do not know. ' +
  'docs/http-api.md explains tokens, commands, sockets and errors.';

/** From JSON Schema's draft 7 to OpenAPI's dialect, with every object left open to new fields. */
function modernise(key, value) {
  if (key === '$ref') return value.replace('#/definitions/', SCHEMAS);
  if (key === 'additionalProperties' && value === false) return undefined;
  if (value?.type !== 'array' || !Array.isArray(value.items)) return value;
  const { items, ...rest } = value;
  return { ...rest, prefixItems: items };
}

function readTypes() {
  const generator = createGenerator({
    path: near('src/api/routes.ts'),
    tsconfig: near('tsconfig.json'),
    skipTypeCheck: true,
    topRef: false,
  });
  return JSON.parse(JSON.stringify(generator.createSchema('Api'), modernise));
}

const asJson = (schema) => ({ 'application/json': { schema } });

function parametersOf(path, query) {
  const inPath = [...path.matchAll(/{(\w+)}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    required: query.required?.includes(name) ?? false,
    schema,
  }));
  return [...inPath, ...inQuery];
}

function successOf({ reply, download, sends, receives }) {
  if (reply) return { 200: { description: 'Done.', content: asJson(reply) } };
  if (download) return { 200: { description: 'A file.', content: { [download.const]: {} } } };
  const description = 'A WebSocket, on which each message is JSON text.';
  return { 101: { description, 'x-server-receives': receives, 'x-server-sends': sends } };
}

function operationOf(tag, method, path, { description, properties: route }) {
  const content = route.body ? asJson(route.body) : route.upload && { [route.upload.const]: {} };
  return {
    tags: [tag],
    operationId: `${method} ${path}`.match(/[a-z]+/g).join('_'),
    summary: description,
    security: route.token && [{ token: [] }, {}],
    parameters: parametersOf(path, route.query),
    requestBody: content && { required: true, content },
    responses: { ...successOf(route), default: { $ref: '#/components/responses/Refusal' } },
  };
}

export function openApiText() {
  const { properties: api, definitions: schemas } = readTypes();
  const paths = {};
  for (const [tag, group] of Object.entries(api.routes.properties)) {
    const routes = group.$ref ? schemas[group.$ref.slice(SCHEMAS.length)] : group;
    if (group.$ref) delete schemas[group.$ref.slice(SCHEMAS.length)];
    for (const [name, route] of Object.entries(routes.properties)) {
      const [method, path] = name.toLowerCase().split(' ');
      paths[path] = { ...paths[path], [method]: operationOf(tag, method, path, route) };
    }
  }
  const document = {
    openapi: '3.1.0',
    info: { title: 'Redoubt', version: '1', description: INTRODUCTION },
    servers: [{ url: '/api/v1' }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: { Refusal: { description: 'Nothing changed.', content: asJson(api.refusal) } },
      schemas,
    },
  };
  return `${JSON.stringify(document, null, 1)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(OPENAPI_FILE, openApiText());
