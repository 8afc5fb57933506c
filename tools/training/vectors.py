"""Machine instructions that Numba does not find by itself: vector sums of short rows, and counting bits."""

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


def _count(_typing: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _context, builder, _signature, values: builder.ctpop(values[0])


count: Any = intrinsic(_count)
