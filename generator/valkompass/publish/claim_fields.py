"""Fields that an article reads from a claim, checked against its class, whether it holds today or not."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from types import GenericAlias, NoneType, UnionType
from typing import Any, get_args, get_type_hints

from jinja2 import nodes

from valkompass.claims import CLAIMS
from valkompass.wording.sandbox import names_of

Kinds = list[Any]  # the types that a value can have; empty where nothing is known
Scope = dict[str, Kinds]


def fields_read(node: nodes.Node, scope: Scope) -> Iterator[tuple[nodes.Getattr, list[str]]]:
    """Those whose owner is known, each with the fields that there are."""
    if isinstance(node, nodes.Getattr):
        owners = _kinds(node.node, scope)
        known = [name for owner in owners for name in _fields(owner)]
        if owners and all(map(is_dataclass, owners)):
            yield node, list(dict.fromkeys(known))
    inner = scope
    if isinstance(node, nodes.CallBlock):
        inner = _bound(scope, node.args, _claims(node.call, "claim"))
    elif isinstance(node, nodes.For):
        lists = (kind for kind in _kinds(node.iter, scope) if getattr(kind, "__origin__", None) is list)
        inner = _bound(scope, [node.target], [get_args(kind)[0] for kind in lists])
    elif isinstance(node, nodes.Macro | nodes.With):
        inner = _bound(scope, node.args if isinstance(node, nodes.Macro) else node.targets, [])
    for child in node.iter_child_nodes():
        is_source = isinstance(node, nodes.For) and child is node.iter
        yield from fields_read(child, scope if is_source else inner)
    if isinstance(node, nodes.Assign | nodes.AssignBlock):
        kinds = _kinds(node.node, scope) if isinstance(node, nodes.Assign) else []
        # An earlier value may have come from another branch, and still be the one that is read.
        earlier = scope.get(getattr(node.target, "name", ""))
        if earlier is not None:
            kinds = [*kinds, *earlier] if kinds and earlier else []
        scope |= _bound({}, [node.target], kinds)


def _bound(scope: Scope, targets: list[Any], kinds: Kinds) -> Scope:
    """Only a single name gets the kinds. Others are forgotten."""
    names = [name for target in targets for name in (target, *target.find_all(nodes.Name))]
    return scope | {
        name.name: kinds if len(names) == 1 else [] for name in names if isinstance(name, nodes.Name)
    }


def _kinds(value: nodes.Node, scope: Scope) -> Kinds:
    if isinstance(value, nodes.Name):
        return scope.get(value.name, [])
    if isinstance(value, nodes.Getattr):
        owners = [owner for owner in _kinds(value.node, scope) if value.attr in _fields(owner)]
        hints = [get_type_hints(owner).get(value.attr, Any) for owner in owners]
        unions = (get_args(hint) if isinstance(hint, UnionType) else [hint] for hint in hints)
        return [kind for union in unions for kind in union if kind is not NoneType]
    return _claims(value, "holds") or [GenericAlias(list, kind) for kind in _claims(value, "claims")]


def _claims(call: nodes.Node, function: str) -> Kinds:
    if not (isinstance(call, nodes.Call) and getattr(call.node, "name", None) == function):
        return []
    names = [str(getattr(argument, "value", "")) for argument in call.args]
    return [CLAIMS[name] for name in names] if all(name in CLAIMS for name in names) else []


def _fields(kind: Any) -> list[str]:
    return names_of(kind) if is_dataclass(kind) else []
