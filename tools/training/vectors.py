"""Machine instructions that Numba does not find by itself: whole rows as vectors, and counting bits."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from game.rules.patches import LETTERS, PATCHES

_WEIGHT, _INDEX, _WORD = ir.IntType(16), ir.IntType(32), ir.IntType(64)


def _on_vectors(lanes: int, write: Callable[..., Any]) -> Any:
    """Numba's form of ``write(builder, *arguments)``, which gets each array as a pointer to its first ``lanes``."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def argument(kind: Any, value: Any) -> Any:
            if not isinstance(kind, types.Array):
                return value
            vector = ir.VectorType(context.get_data_type(kind.dtype), lanes)
            return builder.bitcast(context.make_array(kind)(context, builder, value).data, vector.as_pointer())

        return write(builder, *map(argument, signature.args, values)) or context.get_dummy_value()

    return generate


def copier(lanes: int) -> Any:
    """A compiled ``target[:lanes] = source[:lanes]``."""

    def write(builder: Any, source: Any, target: Any) -> None:
        builder.store(builder.load(source, align=2), target, align=2)

    return intrinsic(lambda _typing, source, target: (types.void(source, target), _on_vectors(lanes, write)))


def row_summer(lanes: int) -> Any:
    """A compiled ``total[:lanes] = start[:lanes] + table[rows[:used]].sum(axis=0)``, for a table that wide."""

    def write(builder: Any, total: Any, start: Any, table: Any, rows: Any, used: Any) -> None:
        running = cgutils.alloca_once_value(builder, builder.load(start, align=2))
        with cgutils.for_range(builder, used) as loop:
            row = builder.load(builder.gep(builder.bitcast(rows, _WORD.as_pointer()), [loop.index]))
            weights = builder.gep(builder.bitcast(table, _WEIGHT.as_pointer()), [builder.mul(row, _WORD(lanes))])
            weights = builder.load(builder.bitcast(weights, table.type), align=2)
            builder.store(builder.add(builder.load(running), weights), running)
        builder.store(builder.load(running), total, align=2)

    def sum_rows(_typing: Any, total: Any, start: Any, table: Any, rows: Any, _used: Any) -> Any:
        return types.void(total, start, table, rows, types.int64), _on_vectors(lanes, write)

    return intrinsic(sum_rows)


def slope_adder(lanes: int) -> Any:
    """A compiled ``row[:lanes] += slope[:lanes]``, in floating point."""

    def write(builder: Any, row: Any, slope: Any) -> None:
        builder.store(builder.fadd(builder.load(row, align=4), builder.load(slope, align=4)), row, align=4)

    return intrinsic(lambda _typing, row, slope: (types.void(row, slope), _on_vectors(lanes, write)))


def rectifier(lanes: int) -> Any:
    """A compiled sum of ``maximum(first + second, 0)[:lanes]``, with signs that alternate."""

    def write(builder: Any, first: Any, second: Any) -> Any:
        units = builder.add(builder.load(first, align=2), builder.load(second, align=2))
        units = builder.select(builder.icmp_signed(">", units, units.type(None)), units, units.type(None))
        kind, name = ir.FunctionType(_WEIGHT, [units.type]), f"llvm.vector.reduce.add.v{lanes}i16"
        signed = builder.mul(units, units.type([1, -1] * (lanes // 2)))
        return builder.sext(builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [signed]), _WORD)

    return intrinsic(lambda _typing, first, second: (types.int64(first, second), _on_vectors(lanes, write)))


def _misfits(_typing: Any, _top: Any, _bottom: Any) -> Any:
    """A bit for each patch that fits nowhere among these empty squares."""

    def write(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        whole = ir.IntType(128)
        top, bottom = [builder.zext(value, whole) for value in values]
        empty, found = builder.or_(top, builder.shl(bottom, whole(50))), _WORD(0)
        shifted = [builder.bitcast(builder.lshr(empty, whole(by)), ir.VectorType(_WORD, 2)) for by in range(50)]
        for index, letter in enumerate(LETTERS):
            corners = [reduce(builder.and_, [shifted[by] for by in shape.offsets]) for shape in PATCHES[letter].shapes]
            nowhere = builder.icmp_unsigned("==", builder.bitcast(reduce(builder.or_, corners), whole), whole(0))
            found = builder.or_(found, builder.shl(builder.zext(nowhere, _WORD), _WORD(index)))
        return found

    return types.int64(types.int64, types.int64), write


def _count(_typing: Any, _bits: Any) -> Any:
    return types.int64(types.int64), lambda _context, builder, _signature, values: builder.ctpop(values[0])


count: Any = intrinsic(_count)
misfits: Any = intrinsic(_misfits)
