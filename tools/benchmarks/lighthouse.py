"""Lighthouse's scores for the home screen, on its mobile setting: the median of several runs."""

import argparse
import json
import os
import shutil
import subprocess
from statistics import median
from typing import Any

from tools.benchmarks.rig import serve

_LIGHTHOUSE = "lighthouse@12.8.2"
_MEASURES = ("first-contentful-paint", "largest-contentful-paint", "total-blocking-time", "speed-index")


def _report(url: str, slowdown: float) -> dict[str, Any]:
    words = [shutil.which("npx") or "npx", "--yes", _LIGHTHOUSE, url, "--output=json", "--quiet"]
    words += ["--no-enable-error-reporting", "--only-categories=performance,accessibility,best-practices"]
    words += ["--chrome-flags=--headless --no-sandbox", f"--throttling.cpuSlowdownMultiplier={slowdown}"]
    chromium = shutil.which("chromium")
    environment = os.environ | ({"CHROME_PATH": chromium} if chromium else {})
    return dict(json.loads(subprocess.run(words, env=environment, stdout=subprocess.PIPE, check=True).stdout))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--options", default="", help="the end of the address, such as ?opponent=computer")
    parser.add_argument("--slowdown", type=float, default=4, help="of the processor; 4 is meant for a fast desktop")
    args = parser.parse_args()
    url = serve() + args.options
    reports = [_report(url, args.slowdown) for _ in range(args.rounds)]
    print(f"this machine's index: {median(report['environment']['benchmarkIndex'] for report in reports):.0f}")
    for name in reports[0]["categories"]:
        print(f"{name}: {median(100 * report['categories'][name]['score'] for report in reports):.0f}")
    for name in _MEASURES:
        print(f"{name}: {median(report['audits'][name]['numericValue'] for report in reports):.0f} ms")


main()
