#!/usr/bin/env python3
"""Cuts what g-ir-scanner found in the headers down to what a script may use.

The scanner lists every declaration, exported or not, and makes every field writable. No annotation
changes the latter, and a script that writes to a position can crash the rules.

Usage: trim_gir.py NM LIBRARY SCANNED.gir TRIMMED.gir
"""
import ctypes
import subprocess
import sys
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

CORE, C, GLIB = (f"{{http://www.gtk.org/introspection/{name}/1.0}}"
                 for name in ("core", "c", "glib"))
CONSTANTS = {"FORMAT_VERSION", "MAX_LEVEL", "N_FILES", "N_RANKS", "NO_SQUARE"}
INTEGERS = {
    "gboolean": ctypes.c_int, "gint": ctypes.c_int, "guint": ctypes.c_uint,
    "guint8": ctypes.c_uint8, "guint16": ctypes.c_uint16, "guint32": ctypes.c_uint32,
    "gint64": ctypes.c_int64, "guint64": ctypes.c_uint64,
}


def list_symbols(nm: str, library: str) -> set[str]:
    lines = subprocess.check_output([nm, "-D", "--defined-only", library], text=True).splitlines()
    return {line.split()[-1] for line in lines}


def type_of(node: Element) -> Element:
    return next(child for child in node if child.tag in (CORE + "type", CORE + "array"))


def is_pointer(node: Element) -> bool:
    return node.get(C + "type", "").endswith("*")


def lay_out(node: Element, types: dict[str, Element]) -> Any:
    """A ctypes type with the size and alignment of a GIR type."""
    if is_pointer(node):
        return ctypes.c_void_p
    if node.tag == CORE + "array":
        return lay_out(type_of(node), types) * int(node.attrib["fixed-size"])
    if node.attrib["name"] in INTEGERS:
        return INTEGERS[node.attrib["name"]]

    definition = types[node.attrib["name"]]
    if definition.tag == CORE + "alias":
        return lay_out(type_of(definition), types)
    if definition.tag != CORE + "record":
        return ctypes.c_int
    fields = [(field.attrib["name"], lay_out(type_of(field), types))
              for field in definition.findall(CORE + "field")]
    return type("Record", (ctypes.Structure,), {"_fields_": fields})


def is_readable(field: Element, types: dict[str, Element]) -> bool:
    """PyGObject crashes on an array of structs, and does not copy a struct that is not boxed."""
    node = type_of(field)
    if field.get("private") or is_pointer(node):
        return False
    is_array = node.tag == CORE + "array"
    definition = types.get((type_of(node) if is_array else node).attrib["name"])
    if definition is None or definition.tag != CORE + "record":
        return True
    return not is_array and GLIB + "get-type" in definition.attrib


def make_padding(name: str, layout: Any) -> Element:
    """Takes the place of a field, since g-ir-compiler adds up the fields to find their offsets."""
    unit = ctypes.alignment(layout)
    field = Element(CORE + "field", name=name, private="1")
    array = ElementTree.SubElement(field, CORE + "array", {
        "zero-terminated": "0", "fixed-size": str(ctypes.sizeof(layout) // unit)})
    ElementTree.SubElement(array, CORE + "type", name=f"guint{8 * unit}")
    return field


def protect_fields(record: Element, types: dict[str, Element]) -> None:
    for index, field in enumerate(record):
        if field.tag != CORE + "field":
            continue
        field.attrib.pop("writable", None)
        if not is_readable(field, types):
            record[index] = make_padding(f"_reserved{index}", lay_out(type_of(field), types))


def is_public(node: Element, symbols: set[str]) -> bool:
    if node.tag == CORE + "constant":
        return node.get("name") in CONSTANTS
    if node.tag in (CORE + "function-macro", CORE + "callback"):
        return False
    if node.tag == CORE + "record":
        return node.get(GLIB + "get-type") in symbols or GLIB + "is-gtype-struct-for" in node.attrib
    if node.tag == CORE + "member" or C + "identifier" not in node.attrib:
        return True
    return node.get(C + "identifier") in symbols


def drop_hidden(parent: Element, symbols: set[str]) -> None:
    parent[:] = [node for node in parent if is_public(node, symbols)]
    methods = {method.get("name") for method in parent.findall(CORE + "method")}
    for node in parent.findall(CORE + "property"):
        for accessor in "getter", "setter":
            if node.get(accessor) not in methods:
                node.attrib.pop(accessor, None)


def main(nm: str, library: str, scanned: str, trimmed: str) -> None:
    for _, (prefix, uri) in ElementTree.iterparse(scanned, ["start-ns"]):
        ElementTree.register_namespace(prefix, uri)
    tree = ElementTree.parse(scanned)
    [namespace] = tree.findall(CORE + "namespace")
    types = {node.attrib["name"]: node for node in namespace if C + "type" in node.attrib}
    symbols = list_symbols(nm, library)

    drop_hidden(namespace, symbols)
    for node in namespace:
        drop_hidden(node, symbols)
        if node.tag == CORE + "record" and GLIB + "get-type" in node.attrib:
            protect_fields(node, types)
    tree.write(trimmed, encoding="unicode")


if __name__ == "__main__":
    main(*sys.argv[1:])
