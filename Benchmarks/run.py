"""Times whole processes against their peers, and prints the table of docs/performance.md.

Usage: run.py TARBALL QUERY_BENCHMARK
"""

import os
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path
from shutil import copytree, rmtree

import own_tests
import peers
import swift_inputs

ROUNDS = 21
# Jobs that take a second or so run in every third round.
SLOW = {"chromium", "suite", "own tests", "edited", "swiftc", "100 cells", "1000 cells", "1000 labels", "1500 rows", "rows", "wrapping rows"}
SUITE_SIZE = 500
HERE = Path(__file__).resolve().parent
WORK = HERE.parent / ".build/bench"


def run(command: list, status: int = 0) -> float:
    """The milliseconds from starting a process to its exit."""
    start = time.perf_counter()
    result = subprocess.run(command, cwd=WORK, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    elapsed = time.perf_counter() - start
    if result.returncode != status:
        sys.exit(f"{command} exited {result.returncode}:\n{result.stderr.decode()}")
    return elapsed * 1000


def peak_megabytes(command: list, status: int = 0) -> float:
    run(["time", "-f", "%M", "-o", "memory.txt", *command], status)
    return int((WORK / "memory.txt").read_text().split()[-1]) * 1024 / 1e6


def report_long_tests(tessera: Path) -> None:
    """Both scenes are nearly 500 megapixels, the limit. A taller header moves every item."""
    photos = f"layout: {{type: grid, columns: 3}}, items: {{images: '{HERE.parent}/Fixtures/Photos'}}, count: 7380"
    test = [tessera, "test", "rows.yaml", "--full", "--report", "report"]
    for name, keys in (("rows", "items: 7280"), ("photos", photos)):
        for outcome, height, options, status in (
            (None, 44, ["--record", "all"], 0), ("passing", 44, [], 0), ("failing", 52, [], 1)
        ):
            (WORK / "rows.yaml").write_text(f"sections: [{{header: {{height: {height}}}, {keys}}}]")
            peak = peak_megabytes(test + options, status)
            if outcome:
                row(f"`test --full` of 500 megapixels of {name}, {outcome}", f"{peak:.0f} MB", "", "", "300 MB", peak < 300)


def processor_time(command: list) -> float:
    """The milliseconds that a process and its children spend on any core."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def report_large_app(tessera: Path) -> None:
    """A first run is one in a fresh copy of the app, after the headless UIKit has been compiled."""
    times = {"small": [], "first": [], "screen": [], "elsewhere": []}
    for copy in range(3):
        app = WORK / f"app-{copy}"
        swift_inputs.write_app(app, 2000)
        small = WORK / f"Small{copy}.swift"
        small.write_text((HERE.parent / "Examples/CarouselLayout.swift").read_text())
        times["small"].append(processor_time([tessera, "render", small, "-o", "out.png"]))
        render = [tessera, "render", app, "--screen", "Feed", "-o", "out.png"]
        times["first"].append(processor_time(render))
        for name, file, old, new in (("screen", "Feed", "top = 10", "top = 12"), ("elsewhere", "Page999", "Title", "Name")):
            path = app / f"{file}.swift"
            path.write_text(path.read_text().replace(old, new))
            times[name].append(processor_time(render))
    ms = {name: statistics.median(values) for name, values in times.items()}
    within("A screen in 2,000 files, first run", ms["first"], ms["small"], "a small layout", 30)
    within("The same, after an edit to it", ms["screen"], ms["small"], "a small layout", 6)
    within("The same, after an edit elsewhere", ms["elsewhere"], ms["small"], "a small layout", 2)
    swift_inputs.write_app(WORK / "app-3", 2000)
    peak = peak_megabytes([tessera, "render", "app-3", "--screen", "Feed", "-o", "out.png"])
    row("The same, memory of the largest process", f"{peak:.0f} MB", "", "", "500 MB", peak < 500)


def report_many_screens(tessera: Path) -> None:
    """Each run tests all the screens, and records those that have changed."""
    times = {"small": [], "first": [], "unchanged": [], "screen": [], "cell": []}
    for copy in range(3):
        app = WORK / f"screens-{copy}"
        swift_inputs.write_suite(app, 30, 1500)
        # The small layout is brief, so its time varies the most, and it divides every other.
        for repeat in range(5):
            small = WORK / f"Few{copy}-{repeat}.swift"
            small.write_text((HERE.parent / "Examples/CarouselLayout.swift").read_text())
            times["small"].append(processor_time([tessera, "render", small, "-o", "out.png"]))
        test = [tessera, "test", app / "Scenes", "--allow-swift", "--record", "all", "--scale", "1"]
        times["first"].append(processor_time(test))
        times["unchanged"].append(processor_time(test))
        for name, file, old, new in (("screen", "Feed7", "top = 10", "top = 12"), ("cell", "Row", "constant: 16", "constant: 18")):
            path = app / f"{file}.swift"
            path.write_text(path.read_text().replace(old, new))
            times[name].append(processor_time(test))
    ms = {name: statistics.median(values) for name, values in times.items()}
    within("30 screens in 1,500 files, first run", ms["first"], ms["small"], "a small layout", 25)
    within("The same, unchanged", ms["unchanged"], ms["small"], "a small layout", 3)
    within("The same, after an edit to one screen", ms["screen"], ms["small"], "a small layout", 6)
    within("The same, after an edit to the cell that all share", ms["cell"], ms["small"], "a small layout", 8)


def report_example_edit(tessera: Path) -> None:
    """Each round changes a spacing, and waits for the new picture. The first one builds."""
    app = WORK / "example"
    copytree(HERE.parent / "Examples/Postcards", app)
    file = app / "Home/HomeViewController.swift"
    source = file.read_text()
    times = []
    for number in range(8):
        file.write_text(source.replace("interGroupSpacing = 10", f"interGroupSpacing = {11 + number}"))
        times.append(run([tessera, "render", app, "--screen", "HomeViewController", "--device", "iphone-16", "-o", "out.png"]))
    print(f"| The example app, from an edit to its picture | {statistics.median(times[1:]):,.1f} ms | | | | |")


def report_review(tessera: Path) -> None:
    """An edit has changed one screen of 30, and both commands find it. The first round builds, and draws the revision."""
    app = WORK / "review"
    swift_inputs.write_suite(app, 30, 1500)
    git = ["git", "-C", app, "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"]
    for words in (["init"], ["add", "."], ["commit", "-m", "Screens"]):
        run(git + words)
    test = [tessera, "test", app / "Scenes", "--allow-swift", "--report", "report"]
    plain, against = [*test, "--references", "review-references"], [*test, "--against", "HEAD"]
    run([*plain, "--record", "all"])
    screen = app / "Feed7.swift"
    screen.write_text(screen.read_text().replace("top = 10", "top = 12"))
    rounds = [(run(plain, status=1), run(against, status=1)) for _ in range(8)][1:]
    plain_ms, against_ms = (statistics.median(times) for times in zip(*rounds))
    within("`test --against` of 30 screens, the revision cached", against_ms, plain_ms, "`test`", 1.5)


def report_file_sizes(tessera: Path) -> None:
    photos = HERE.parent / "Fixtures/photo-folder.yaml"
    for job, command, limit in (
        ("A screen of wrapping rows as SVG", ["render", "wrapping.yaml", "-o", "rows.svg"], 100),
        ("A scroll through photos as WebP", ["animate", photos, "--scale", "1", "-o", "photos.webp"], 3000),
    ):
        run([tessera, *command])
        size = (WORK / command[-1]).stat().st_size / 1000
        row(job, f"{size:,.0f} kB", "", "", f"{limit:,} kB", size < limit)


def swift_jobs(tessera: Path) -> dict:
    carousel = HERE.parent / "Examples/CarouselLayout.swift"
    source = swift_inputs.grown_carousel(carousel)
    (WORK / "Layout.swift").write_text(source)
    (WORK / "main.swift").write_text(source.replace("import UIKit", "import TesseraUIKit"))
    render = [tessera, "render", "Layout.swift", "-o", "cards.png"]
    run(render)
    cache = WORK / "cache/tessera"
    libraries = [word for module in cache.glob("*/*.swiftmodule") for word in ("-I", module.parent, "-L", module.parent)]
    libraries += ["-lTesseraUIKit", "-lTesseraFoundation", "-lTesseraBase", "-lTesseraLayout", "-module-cache-path", cache / "modules"]
    for cells in (30, 100, 1000):
        swift_inputs.write_screen(WORK / f"cells-{cells}", cells)
    for labels in (100, 1000):
        swift_inputs.write_stack(WORK / f"labels-{labels}", labels)
    for rows in (150, 1500):
        swift_inputs.write_table(WORK / f"rows-{rows}", rows, "UITableView.automaticDimension")
    swift_inputs.write_table(WORK / "rows-fixed", 100_000, "44")
    return {
        "edited": ["sh", "-c", 'echo >> Layout.swift && exec "$@"', "sh", *render],
        "unedited": render,
        "swiftc": ["swiftc", "-swift-version", "5", "-suppress-warnings", *libraries, "main.swift", "-o", "alone"],
        "check layout": [tessera, "check", carousel],
        "30 cells": [tessera, "render", "cells-30", "--screen", "Feed", "-o", "out.png"],
        "sweep": [tessera, "check", "cells-30", "--screen", "Feed", "--sweep"],
        "100 cells": [tessera, "layout", "cells-100", "--screen", "Feed"],
        "1000 cells": [tessera, "layout", "cells-1000", "--screen", "Feed"],
        "100 labels": [tessera, "layout", "labels-100", "--screen", "Feed"],
        "1000 labels": [tessera, "layout", "labels-1000", "--screen", "Feed"],
        "150 rows": [tessera, "layout", "rows-150", "--screen", "Feed"],
        "1500 rows": [tessera, "layout", "rows-1500", "--screen", "Feed"],
        "fixed rows": [tessera, "render", "rows-fixed", "--screen", "Feed", "-o", "out.png"],
    }


def write_rows(path: Path, has_text: bool) -> None:
    words = "Each row of this list holds a sentence that is long enough to wrap at most widths of a phone or a tablet".split()
    texts = [" ".join((words[index % 7 :] + words)[: 14 + index % 23]) if has_text else "" for index in range(40)]
    items = ", ".join(f"{{text: '{text}'}}" if has_text else "{}" for text in texts)
    path.write_text(f"sections: [{{layout: {{type: list}}, items: [{items}]}}]")


def prepare_jobs(tessera: Path, resvg: Path) -> dict:
    phone, long_page, waterfall = (HERE / f"{name}.yaml" for name in ("phone", "long-page", "waterfall"))
    for scene in (phone, long_page):
        picture = WORK / f"{scene.stem}.png"
        run([tessera, "render", scene, "-o", picture])
        peers.write_plain_svg(tessera, scene, picture.with_suffix(".svg"))
    run([tessera, "render", phone, "--offset", "3", "-o", "moved.png"])

    (WORK / "suite").mkdir()
    for index in range(SUITE_SIZE):
        scene = phone.read_text().replace("Recent", f"Album {index}") + f"offset: {index / 10}\n"
        (WORK / f"suite/{index}.yaml").write_text(scene)
    run([tessera, "test", "suite", "--record", "all", "--report", "report"])
    (WORK / "hundred.yaml").write_text("sections: [{layout: {type: flow, itemSize: [90, 60]}, items: 100}]")
    for count in (100_000, 1_000_000):
        group = "{height: 90, subitems: [{width: {fractionalWidth: 0.5}}, {axis: vertical, width: {fractionalWidth: 0.5}, count: 2}]}"
        scene = f"sections: [{{layout: {{type: compositional, group: {group}}}, items: {count}}}]"
        (WORK / f"groups-{count}.yaml").write_text(scene)
    test_own = [tessera, "test", own_tests.write(WORK / "own-tests"), "--allow-swift", "--report", "report"]
    run([*test_own, "--record", "all"])
    write_rows(WORK / "plain.yaml", has_text=False)
    write_rows(WORK / "wrapping.yaml", has_text=True)

    return {
        "phone": [tessera, "render", phone, "-o", "out.png"],
        "resvg": peers.resvg_command(resvg, WORK / "phone.svg", WORK / "resvg.png"),
        "resvg, scanning": [resvg, "phone.svg", "resvg.png"],
        "rsvg": ["rsvg-convert", "phone.svg", "-o", "rsvg.png"],
        "chromium": peers.chromium_command(WORK / "phone.svg", WORK / "chromium.png", 1170, 2532),
        "long": [tessera, "render", long_page, "-o", "out.png"],
        "long resvg": peers.resvg_command(resvg, WORK / "long-page.svg", WORK / "long-resvg.png"),
        "diff": [tessera, "diff", "phone.png", "moved.png"],
        "compare": ["compare", "-metric", "AE", "phone.png", "moved.png", "null:"],
        "suite": [tessera, "test", "suite", "--report", "report"],
        "own tests": test_own,
        "million": [tessera, "render", waterfall, "-o", "million.png"],
        "check": [tessera, "check", "hundred.yaml", "--widths", "320..1319"],
        "groups": [tessera, "layout", "groups-100000.yaml", "--visible"],
        "more groups": [tessera, "layout", "groups-1000000.yaml", "--visible"],
        "rows": [tessera, "check", "plain.yaml", "--widths", "320..1376"],
        "wrapping rows": [tessera, "check", "wrapping.yaml", "--widths", "320..1376"],
        **swift_jobs(tessera),
    }


def median_times(jobs: dict) -> dict:
    """Every job runs once a round, so that a busy moment costs them all alike. The first round warms up."""
    times = {name: [] for name in jobs}
    for round_number in range(ROUNDS + 1):
        print(f"\rRound {round_number} of {ROUNDS}", end="", file=sys.stderr, flush=True)
        for name, command in jobs.items():
            if name not in SLOW or round_number % 3 == 0:
                times[name].append(run(command, status=1 if name in ("diff", "compare") else 0))
    print(file=sys.stderr)
    return {name: statistics.median(values[1:]) for name, values in times.items()}


def row(job: str, ours: str, against: str, result: str, target: str, is_met: bool) -> None:
    print(f"| {job} | {ours} | {against} | {result} | {target} | {'met' if is_met else 'missed'} |")


def within(job: str, ours: float, base: float, name: str, limit: float, unit: str = "ms") -> None:
    ratio = ours / base
    row(job, f"{ours:,.1f} {unit}", f"{name}, {base:,.1f} {unit}", f"{ratio:.2f}× the time", f"{limit:.3g}×", ratio <= limit)


def report(jobs: dict, ms: dict, queries: list) -> None:
    def faster(job: str, ours: str, peer: str, name: str, target: float) -> None:
        ratio = ms[peer] / ms[ours]
        row(job, f"{ms[ours]:.1f} ms", f"{name}, {ms[peer]:.0f} ms", f"{ratio:.1f}× as fast", f"{target}×", ratio >= target)

    def memory(job: str, name: str, limit: int) -> None:
        peak = peak_megabytes(jobs[name])
        row(job, f"{peak:.0f} MB", "", "", f"{limit} MB", peak < limit)

    print("| Job | Tessera | Against | Result | Target | |\n|---|---|---|---|---|---|")
    faster("Phone", "phone", "resvg", "resvg, given the font", 3)
    faster("Phone", "phone", "resvg, scanning", "resvg, finding the font", 3)
    faster("Phone", "phone", "rsvg", "rsvg-convert", 5)
    faster("Phone", "phone", "chromium", "Chromium", 25)
    ours, theirs = ((WORK / name).stat().st_size / 1000 for name in ("phone.png", "rsvg.png"))
    row("Phone, file size", f"{ours:.0f} kB", f"rsvg-convert, {theirs:.0f} kB", "", "no larger", ours <= theirs)
    faster("Long page", "long", "long resvg", "resvg, given the font", 5)
    memory("Long page, memory", "long", 80)
    faster("`diff`", "diff", "compare", "`compare`", 8)
    within(f"`test`, per scene of {SUITE_SIZE}", ms["suite"] / SUITE_SIZE, ms["phone"], "phone", 1 / 3)
    count = own_tests.ASSERTIONS
    within(f"An app's own tests, per assertion of {count}", ms["own tests"] / count, ms["phone"], "phone", 3)
    within("A screen of 1,000,000 items", ms["million"], ms["phone"], "phone", 3)
    memory("The same, memory", "million", 200)
    within("Rect query among 1,000,000", queries[1], queries[0], "among 1,000", 3, "µs")
    within("`check` at 1,000 widths", ms["check"], ms["phone"], "phone", 10)
    within("`check` of wrapping rows", ms["wrapping rows"], ms["rows"], "rows without text", 10)
    within("1,000,000 compositional items", ms["more groups"], ms["groups"], "100,000", 10)
    within("A Swift layout of 300 lines, edited", ms["edited"], ms["swiftc"], "`swiftc` alone", 1.5)
    print(f"| The same, unedited | {ms['unedited']:.1f} ms | | | | |")
    print(f"| `check` of a small Swift layout | {ms['check layout']:.1f} ms | | | | |")
    within("A screen of 30 self-sizing cells", ms["30 cells"], ms["phone"], "phone", 5)
    within("`check --sweep` of that screen", ms["sweep"], ms["30 cells"], "drawing it", 20)
    within("1,000 such cells", ms["1000 cells"], ms["100 cells"], "100", 12)
    memory("The same, memory", "1000 cells", 300)
    within("1,000 wrapping labels in a stack", ms["1000 labels"], ms["100 labels"], "100", 12)
    within("1,500 self-sizing rows", ms["1500 rows"], ms["150 rows"], "150", 12)
    within("A table of 100,000 fixed rows", ms["fixed rows"], ms["phone"], "phone", 8)


def main() -> None:
    tarball, query_benchmark = (Path(path).resolve() for path in sys.argv[1:])
    resvg = peers.install_resvg(HERE.parent / ".build/resvg")
    rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    run(["tar", "-xzf", tarball])
    (tessera,) = WORK.glob("tessera-*/bin/tessera")
    os.environ["XDG_CACHE_HOME"] = str(WORK / "cache")
    jobs = prepare_jobs(tessera, resvg)
    ms = median_times(jobs)
    report(jobs, ms, [float(line) for line in peers.output(query_benchmark).split()])
    report_large_app(tessera)
    report_many_screens(tessera)
    report_review(tessera)
    report_example_edit(tessera)
    report_file_sizes(tessera)
    report_long_tests(tessera)
    processor = next(line for line in open("/proc/cpuinfo") if line.startswith("model name")).split(":")[1].strip()
    print(f"\n{os.cpu_count()} cores of {processor}; {peers.versions(resvg)}.")


if __name__ == "__main__":
    main()
