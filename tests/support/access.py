"""Runs axe, the accessibility checker, in a page."""

from tests.support.games import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")

RUN_AXE = """async () => {
    const foot = document.querySelector('.foot');
    foot?.style.setProperty('position', 'static');
    const {violations} = await axe.run({rules: {'target-size': {enabled: true}}});
    foot?.style.removeProperty('position');
    return violations.map(fault => `${fault.id}: ${fault.nodes[0].html.slice(0, 120)}`);
}"""
