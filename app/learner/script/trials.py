"""Finds the statements with which a student tried their code out. In a real script they would send payments."""

import ast

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SENDS = {"solve", "urlopen", "getresponse"}
TALKS = {"print", "input", "exit", "quit", "unittest", "doctest"}


def used(node: ast.AST) -> set[str]:
    return {
        getattr(part, "id", "") or getattr(part, "attr", "")
        for part in ast.walk(node)
        if isinstance(getattr(part, "ctx", None), ast.Load)
    } - {""}


def assigned(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}


def solve(code: str) -> list[tuple[int, int]]:
    """The first and last line of each top-level statement that can send, talks to the user, or uses what those gave."""
    body = ast.parse(code).body
    uses = {statement.name: used(statement) for statement in body if isinstance(statement, DEFINITIONS)}
    signs = set(SENDS)
    while more := {name for name in uses if uses[name] & signs} - signs:
        signs |= more
    signs |= TALKS
    trials = []
    for statement in body:
        if isinstance(statement, DEFINITIONS) or "solve" in assigned(statement):
            continue
        if used(statement) & signs or isinstance(statement, ast.If) and "__name__" in used(statement.test):
            trials.append((statement.lineno, statement.end_lineno or statement.lineno))
            signs |= assigned(statement)
    return trials
