"""Machine instructions that Numba does not find by itself: vector sums and shifts, and counting bits."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


def row_adder(lanes: int) -> Any:
    """A compiled ``total[:lanes] += table[rows[:used]].sum(axis=0)``, for a table that is ``lanes`` wide."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        arrays = [context.make_array(signature.args[i])(context, builder, values[i]).data for i in range(3)]
        vector = ir.VectorType(ir.FloatType(), lanes).as_pointer()
        target, weights = builder.bitcast(arrays[0], vector), builder.bitcast(arrays[1], vector)
        running = cgutils.alloca_once_value(builder, builder.load(target, align=4))
        with cgutils.for_range(builder, values[3]) as loop:
            row = builder.gep(weights, [builder.load(builder.gep(arrays[2], [loop.index]))])
            builder.store(builder.fadd(builder.load(running), builder.load(row, align=4)), running)
        builder.store(builder.load(running), target, align=4)
        return context.get_dummy_value()

    def add_rows(_typing: Any, total: Any, table: Any, rows: Any, used: Any) -> Any:
        return types.void(total, table, rows, types.int64), write

    return intrinsic(add_rows)


def row_nudger(lanes: int) -> Any:
    """A compiled ``table[row] += length * slope[:lanes]``."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = ir.VectorType(ir.FloatType(), lanes)
        table, slope = [context.make_array(signature.args[i])(context, builder, values[i]).data for i in (0, 2)]
        row = builder.gep(builder.bitcast(table, vector.as_pointer()), [values[1]])
        length = builder.insert_element(vector(None), values[3], ir.IntType(32)(0))
        length = builder.shuffle_vector(length, length, ir.VectorType(ir.IntType(32), lanes)(None))
        change = builder.fmul(length, builder.load(builder.bitcast(slope, vector.as_pointer()), align=4))
        builder.store(builder.fadd(builder.load(row, align=4), change), row, align=4)
        return context.get_dummy_value()

    def nudge_row(_typing: Any, table: Any, row: Any, slope: Any, length: Any) -> Any:
        return types.void(table, types.int64, slope, types.float32), write

    return intrinsic(nudge_row)


def _fits(_typing: Any, offsets: Any, patch: Any, first: Any, second: Any, third: Any) -> Any:
    """Whether any of the patch's eight shapes fits in any of three words of empty squares, all tried at once."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        word = ir.IntType(64)
        vector = ir.VectorType(word, 8)
        table = builder.bitcast(context.make_array(offsets)(context, builder, values[0]).data, vector.as_pointer())
        shifts = builder.gep(table, [builder.mul(values[1], word(8))])
        anywhere = vector(None)
        for empty in values[2:]:
            spread = builder.insert_element(vector(None), empty, word(0))
            spread = builder.shuffle_vector(spread, spread, ir.VectorType(ir.IntType(32), 8)(None))
            corners = vector([-1] * 8)
            for square in range(8):
                shift = builder.load(builder.gep(shifts, [word(square)]), align=8)
                corners = builder.and_(corners, builder.lshr(spread, shift))
            anywhere = builder.or_(anywhere, corners)
        lanes = builder.bitcast(builder.icmp_unsigned("!=", anywhere, vector(None)), ir.IntType(8))
        return builder.icmp_unsigned("!=", lanes, ir.IntType(8)(0))

    return types.boolean(offsets, types.int64, types.int64, types.int64, types.int64), write


def _count(_typing: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _context, builder, _signature, values: builder.ctpop(values[0])


count: Any = intrinsic(_count)
fits: Any = intrinsic(_fits)
