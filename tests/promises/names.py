"""Everything that a program can name, a line each, as this version offers it."""

import importlib
import inspect
import json
import re
import sys

import pycparser
from cli_program import ROOT, ask, run
from pycparser import c_ast, c_generator

sys.path.append(str(ROOT / "python"))
import declare

STANDARD_TYPES = re.compile(r"\b(?:u?int\d+_t|size_t|bool)\b")
PYTHON_MODULES = ["redoubt", "redoubt.aec", "redoubt.data", "redoubt.gym", "redoubt.openspiel"]


class HeaderReader(c_ast.NodeVisitor):
    """Gives prototypes without their parameters' names, which no caller depends on."""

    def __init__(self):
        self.names = set()
        self.spell = c_generator.CGenerator().visit

    def type_of(self, declaration):
        node = declaration.type
        while not isinstance(node, c_ast.TypeDecl):
            node = node.type
        node.declname = None
        spelt = self.spell(c_ast.Typename(None, [], None, declaration.type))
        return " ".join(spelt.split())

    def visit_Decl(self, node):
        if isinstance(node.type, c_ast.FuncDecl):
            parameters = ", ".join(map(self.type_of, node.type.args.params))
            self.names.add(f"{node.name}({parameters}) -> {self.type_of(node.type)}")
        else:
            self.generic_visit(node)

    def visit_Typedef(self, node):
        if node.name.startswith("rd_"):
            self.names.add(node.name)
            self.add_fields(node.name, node)
        self.generic_visit(node)

    def add_fields(self, owner, node):
        for field in getattr(node.type.type, "decls", None) or []:
            self.names.add(f"{owner}.{field.name}")
            self.add_fields(f"{owner}.{field.name}", field)

    def visit_Enumerator(self, node):
        self.names.add(node.name)


def c_names():
    include = ROOT / "include"
    text = declare.preprocess(["cc", f"-I{include}", str(include / "redoubt/redoubt.h")])
    bare = declare.PRAGMA.sub("", declare.INLINE_FUNCTION.sub("", text))
    prelude = "".join(f"typedef int {name};" for name in set(STANDARD_TYPES.findall(bare)))
    reader = HeaderReader()
    reader.visit(pycparser.CParser().parse(prelude + bare))
    headers = "".join(path.read_text() for path in include.glob("redoubt/*.h"))
    macros = re.findall(r"^#define (RD_\w+)", headers, re.MULTILINE)
    inline = re.findall(r"^static inline .*?(rd_\w+)\(", headers, re.MULTILINE)
    return reader.names | {*macros, *inline}


def is_ours(thing):
    return getattr(thing, "__module__", "").split(".")[0] == "redoubt"


def parameters_of(path, function):
    """One that may be given by position is promised at that position."""
    found = set()
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        where = "" if parameter.kind is parameter.KEYWORD_ONLY else f"{place}: "
        if parameter.name not in ("self", "cls"):
            found.add(f"{path}({where}{parameter.name})")
            if parameter.default is not parameter.empty:
                found.add(f"{path}({where}{parameter.name}) is optional")
    return found


def names_in(path, thing):
    found = {path}
    if inspect.isroutine(thing) and is_ours(thing):
        found |= parameters_of(path, thing)
    for base in filter(is_ours, thing.__mro__ if inspect.isclass(thing) else []):
        for name in [*vars(base), *inspect.get_annotations(base)]:
            if name == "__init__" or not name.startswith("_"):
                member = getattr(thing, name, None)
                found |= names_in(f"{path}.{name}", None if inspect.isclass(member) else member)
    return found


def python_names():
    found = set()
    for module in map(importlib.import_module, PYTHON_MODULES):
        own = [
            name
            for name, thing in vars(module).items()
            if getattr(thing, "__module__", None) == module.__name__ and not name.startswith("_")
        ]
        for name in getattr(module, "__all__", own):
            found |= names_in(f"{module.__name__}.{name}", getattr(module, name))
    return found


def command_names():
    found = set()
    for command in re.findall(r"^  ([a-z]+)  +\w", run("help").stdout, re.MULTILINE):
        text = run("help", command).stdout
        flags = re.findall(r"^  (--[a-z-]+)", text, re.MULTILINE)
        actions = re.findall(
            rf"^(?:Usage:)? +redoubt {command} ([a-z]+) [A-Z\[]", text, re.MULTILINE
        )
        found |= {command, *(f"{command} {word}" for word in flags + actions)}
    return found


def game_names():
    found = set()
    for game in (listed["name"] for listed in ask("games")):
        options = ask("games", game)["options"]
        found |= {game, *(f"{game} --set {option['name']}" for option in options)}
    return found


def route_names():
    """The server's own tests hold it to this file."""
    document = json.loads((ROOT / "docs/openapi.json").read_text())
    root = document["servers"][0]["url"]
    paths = document["paths"].items()
    return {f"{method.upper()} {root}{path}" for path, methods in paths for method in methods}


LISTS = {
    "c": c_names,
    "python": python_names,
    "commands": command_names,
    "games": game_names,
    "routes": route_names,
}
