"""The running page: dragging, memory, and a thousand saved games. Name some, or run them all."""

import sys
from statistics import median

from playwright.sync_api import Browser, Page

from tools.benchmarks.rig import LONG_TASKS, chromium, fragment, game_of, ready_ms, serve, visitor
from web.store.save import Save

_FRAMES = (
    "window.ticks = []; (function tick(time) { ticks.push(time); requestAnimationFrame(tick) })(performance.now())"
)
_MEMORIES = """window.memories = []; const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...a) => {
    const made = await instantiate(...a);
    memories.push(...Object.values(made.instance.exports).filter(part => part instanceof WebAssembly.Memory));
    return made;
};"""


def _point_in(page: Page, selector: str, across: float, down: float) -> tuple[float, float]:
    box = page.locator(selector).first.bounding_box()
    assert box
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def drag(browser: Browser, url: str) -> None:
    with visitor(browser, LONG_TASKS + """localStorage['patchwork.settings'] = '{"seconds": "30"}'""") as page:
        game = game_of(3, 24, SecondLevel="6")
        while game.position.turn != 1 or game.position.owed or len(game.position.legal_moves()) < 9:
            game.undo()
        page.goto(url + fragment(game))
        ready_ms(page)
        # Until level 6 has its engine, and is searching with it.
        page.wait_for_timeout(8000)
        start = _point_in(page, ".card", 0.5, 0.4)
        # To each corner of the quilt, and then off it.
        corners = [(0.15, 0.05), (0.9, 0.85), (0.15, 0.8), (0.9, 0.05), (1.4, 0.25)]
        route = [_point_in(page, "#sewn-0", across, down) for across, down in corners]
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate("long.length = 0;" + _FRAMES)
        page.mouse.move(*start)
        page.mouse.down()
        for x, y in route * 2:
            page.mouse.move(x, y, steps=30)
        ticks, long = page.evaluate("[ticks, long]")
        if not page.locator("#carried.aloft use").count():
            raise SystemExit("drag: no patch was carried")
        on_time = [later - earlier < 25 for earlier, later in zip(ticks, ticks[1:])]
        print(f"drag: {sum(on_time) / len(on_time):.1%} of {len(on_time)} frames on time; tasks over 50 ms: {long}")
        print("  status:", page.locator("#status").inner_text())


def memory(browser: Browser, url: str) -> None:
    with visitor(browser, _MEMORIES) as page:
        page.goto(url)
        ready_ms(page)
        devtools, samples = page.context.new_cdp_session(page), []
        for number in range(1, 21):
            page.evaluate("text => patchwork.load(text)", game_of(number, 0).record())
            for move in game_of(number).moves:
                page.evaluate("move => patchwork.play(move).then(() => new Promise(requestAnimationFrame))", str(move))
            if number in (2, 20):
                page.wait_for_function("() => document.querySelector('.result') && !document.getAnimations().length")
                for _ in range(3):
                    devtools.send("HeapProfiler.collectGarbage")
                wasm = page.evaluate("memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)")
                nodes = devtools.send("Memory.getDOMCounters")["nodes"]
                samples.append((devtools.send("Runtime.getHeapUsage")["usedSize"], wasm, nodes))
        for name, early, late in zip(("JS heap", "WebAssembly memory", "DOM nodes"), *samples):
            print(f"memory: {name} {early:,} after 2 games, {late:,} after 20: {late / early:.2f} x")


def games(browser: Browser, url: str) -> None:
    saves = [Save(game_of(seed, 999 if seed else 20, SecondLevel="3")).encode() for seed in range(10)]
    fill = "saves => { for (let n = 0; n < 1000; n++) localStorage[`patchwork.game.${n}-1`] = saves[n % 10] }"
    move = "async move => { const t = performance.now(); await patchwork.play(move); return performance.now() - t }"
    with visitor(browser) as empty, visitor(browser, LONG_TASKS) as full:
        figures: dict[Page, tuple[list[float], list[float]]] = {empty: ([], []), full: ([], [])}
        for page in figures:
            page.goto(url + fragment(game_of(1, 0)))
            ready_ms(page)
        full.evaluate(fill, saves)
        for step in game_of(1, 15).moves:
            for page, (starts, moves) in figures.items():
                page.reload()
                starts.append(ready_ms(page))
                page.wait_for_timeout(300)
                moves.append(page.evaluate(move, str(step)))
        for index, name in enumerate(("start-up", "a move")):
            print(f"games: {name} takes {median(figures[full][index]) / median(figures[empty][index]):.2f} x as long")
        for name in ("Menu", "Home", "Menu"):
            full.get_by_role("button", name=name, exact=True).dispatch_event("click")
        full.evaluate("long.length = 0")
        full.get_by_role("button", name="My games").click()
        full.locator(".games .swatches").nth(7).wait_for()
        print("saved games: tasks over 50 ms while the list opens:", full.evaluate("long"))


if __name__ == "__main__":
    benchmarks = {"drag": drag, "memory": memory, "games": games}
    address = serve()
    with chromium() as running:
        for chosen in sys.argv[1:] or benchmarks:
            benchmarks[chosen](running, address)
