"""`@frozen`: `@dataclass(frozen=True)`, in a fraction of the time at start-up.

A dataclass compiles each of its methods, which came to a fifth of a small build. Here `dataclass` only finds
the fields, and nothing is compiled.
"""

from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields, is_dataclass
from functools import partial
from inspect import Parameter, Signature
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")

_set = object.__setattr__


@overload
def frozen(cls: type[T], /) -> type[T]: ...
@overload
def frozen(*, eq: bool = True, kw_only: bool = False) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, eq: bool = True, kw_only: bool = False) -> Any:
    if cls is None:
        return partial(frozen, eq=eq, kw_only=kw_only)
    # Without a docstring, dataclass would work one out from the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    # dataclass insists that a subclass be as frozen as its bases, and compiles two methods for a frozen one.
    bases = [base for base in cls.__mro__[1:] if is_dataclass(base)]
    _mark(bases, as_frozen=False)
    dataclass(init=False, eq=False, repr=False, kw_only=kw_only)(cls)
    _mark([cls, *bases], as_frozen=True)
    methods = {
        "__init__": _initialiser(cls),
        "__signature__": _SignatureOfFields(),
        "__setattr__": _refuse,
        "__delattr__": _refuse,
        "__repr__": _shown,
    }
    for name, method in (methods | (_comparing(cls) if eq else {})).items():
        if vars(cls).get(name) is None:
            setattr(cls, name, method)
    return cls


def _mark(classes: list[Any], *, as_frozen: bool) -> None:
    for one in classes:
        one.__dataclass_params__.frozen = as_frozen


def _initialiser(cls: Any) -> Callable[..., None]:
    known = fields(cls)
    names, by_place = {one.name for one in known}, [one.name for one in known if not one.kw_only]
    defaults = {one.name: one.default for one in known if one.default is not MISSING}
    factories = [(one.name, one.default_factory) for one in known if one.default_factory is not MISSING]
    checked = hasattr(cls, "__post_init__")

    def __init__(self: Any, /, *placed: object, **named: object) -> None:
        values = defaults.copy()
        values.update(zip(by_place, placed))  # noqa: B905 (the keyword would double the time)
        if named:
            values |= named
        for name, make in factories:
            if name not in values:
                values[name] = make()
        misnamed = named and not (names >= named.keys() and named.keys().isdisjoint(by_place[: len(placed)]))
        if misnamed or len(values) < len(names) or len(placed) > len(by_place):
            cls.__signature__.bind(*placed, **named)  # Raises the TypeError that says which.
        _set(self, "__dict__", values)
        if checked:
            self.__post_init__()

    return __init__


class _SignatureOfFields:
    """For `help`, editors and errors."""

    def __get__(self, instance: object, owner: Any) -> Signature:
        parameters = map(_parameter, sorted(fields(owner), key=attrgetter("kw_only")))
        return Signature(list(parameters), return_annotation=None)


def _parameter(one: Field[Any]) -> Parameter:
    default = one.default if one.default_factory is MISSING else one.default_factory()
    kind = Parameter.KEYWORD_ONLY if one.kw_only else Parameter.POSITIONAL_OR_KEYWORD
    return Parameter(
        one.name, kind, default=Parameter.empty if default is MISSING else default, annotation=one.type
    )


def _refuse(self: object, name: str, value: object = None) -> None:
    raise FrozenInstanceError(f"cannot change field {name!r}")


def _comparing(cls: Any) -> dict[str, Callable[..., object]]:
    names = [one.name for one in fields(cls) if one.compare]
    values: Callable[[object], object] = attrgetter(*names) if names else type

    def equal(self: object, other: object) -> object:
        return values(self) == values(other) if type(self) is type(other) else NotImplemented

    return {"__eq__": equal, "__hash__": lambda self: hash(values(self))}


def _shown(self: Any) -> str:
    parts = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(parts)})"
