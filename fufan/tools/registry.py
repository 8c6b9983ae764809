"""Finds the tools."""

import pkgutil
from functools import cache
from importlib import import_module

import fufan.tools
from fufan.tools.tool import Tool


@cache
def all_tools() -> dict[str, Tool]:
    modules = pkgutil.walk_packages(fufan.tools.__path__, "fufan.tools.")
    found = (value for module in modules for value in vars(import_module(module.name)).values())
    return {tool.name: tool for tool in found if isinstance(tool, Tool)}
