"""Holds what the server says to docs/openapi.json. The tests' client passes everything through."""

import json
import re
from functools import cache
from pathlib import Path

import jsonschema_rs

DOCUMENT = json.loads((Path(__file__).resolve().parents[2] / "docs" / "openapi.json").read_text())
ROOT = DOCUMENT["servers"][0]["url"]
OPERATIONS = {
    f"{method.upper()} {path}": operation
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}
PATTERNS = {route: re.compile(re.sub(r"{\w+}", "[^/]*", route)) for route in OPERATIONS}
JSON = "application/json"


def closed(schema):
    """The file lets a reply gain fields. Today's must have none that it does not describe."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    is_object = schema.get("type") == "object" and "properties" in schema
    extra = {"additionalProperties": False} if is_object else {}
    return extra | {key: closed(value) for key, value in schema.items()}


@cache
def validator(schema_text, is_strict):
    schema = json.loads(schema_text) | {"components": DOCUMENT["components"]}
    return jsonschema_rs.Draft202012Validator(closed(schema) if is_strict else schema)


def expect_fit(value, schema, where, is_strict=True):
    checker = validator(json.dumps(schema), is_strict)
    if not checker.is_valid(value):
        error = next(checker.iter_errors(value))
        raise AssertionError(
            f"{where} does not fit docs/openapi.json (from web/src/api/routes.ts) at "
            f"{error.instance_path}: {error.message[:2000]}"
        )


def route_of(method, target):
    """None for what the file does not list, which test_server_openapi.py looks for."""
    name = f"{method} {target.removeprefix(ROOT).partition('?')[0]}"
    return next((route for route, pattern in PATTERNS.items() if pattern.fullmatch(name)), None)


def check_request(route, target, body):
    operation = OPERATIONS[route]
    if JSON in (content := operation.get("requestBody", {}).get("content", {})):
        expect_fit(
            json.loads(body or "{}"), content[JSON]["schema"], f"A request to {route}", False
        )
    names = set(re.findall(r"[?&](\w+)=", target))
    assert names <= {parameter["name"] for parameter in operation["parameters"]}, target


def check_exchange(method, target, body, reply):
    route = route_of(method, target) if target.startswith(ROOT) else None
    if route is None or reply.headers["Content-Encoding"]:
        return
    if reply.status == 200:
        check_request(route, target, body)
        content = OPERATIONS[route]["responses"]["200"]["content"]
    else:
        content = DOCUMENT["components"]["responses"]["Refusal"]["content"]
    media_type = reply.headers.get_content_type()
    assert media_type in content, f"{route} gave {media_type}"
    if media_type == JSON:
        expect_fit(json.loads(reply.body), content[JSON]["schema"], f"A reply from {route}")


def message_schema(route):
    return OPERATIONS[route]["responses"]["101"]["x-server-sends"]


def check_message(path, message):
    if route := route_of("GET", f"{path}/socket"):
        expect_fit(message, message_schema(route), f"A message from {route}")


def kinds_of(schema):
    """The values that "type" has in a union of objects."""
    if "$ref" in schema:
        return kinds_of(DOCUMENT["components"]["schemas"][schema["$ref"].rsplit("/", 1)[1]])
    if "anyOf" in schema:
        return set().union(*map(kinds_of, schema["anyOf"]))
    kind = schema["properties"]["type"]
    return set(kind.get("enum") or [kind["const"]])
