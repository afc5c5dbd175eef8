"""Times whole processes against their peers, and prints the table of docs/performance.md.

Usage: run.py TESSERA QUERY_BENCHMARK
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from shutil import rmtree

import peers

ROUNDS = 21
# Jobs that take a second or so run in every third round.
SLOW = {"chromium", "suite", "edited", "swiftc"}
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


def swift_layout_jobs(tessera: Path) -> dict:
    """The example carousel, grown to 300 lines, against compiling and linking the same code by itself."""
    source = (HERE.parent / "Examples/CarouselLayout.swift").read_text()
    method = """
extension CarouselLayout {{
    func frames{0}(in rect: CGRect) -> [CGRect] {{
        let all = super.layoutAttributesForElements(in: rect) ?? []
        return all.map(\\.frame).filter {{ $0.width > {0} }}
    }}
}}
"""
    while source.count("\n") < 300:
        source += method.format(source.count("\n"))
    (WORK / "Layout.swift").write_text(source)
    (WORK / "main.swift").write_text(source.replace("import UIKit", "import TesseraUIKit"))
    render = [tessera, "render", "Layout.swift", "-o", "cards.png"]
    run(render)
    (runtime,) = (WORK / "cache/tessera").iterdir()
    libraries = ["-I", runtime, "-L", runtime, "-lTesseraUIKit", "-module-cache-path", runtime / "modules"]
    return {
        "edited": ["sh", "-c", 'echo >> Layout.swift && exec "$@"', "sh", *render],
        "unedited": render,
        "swiftc": ["swiftc", "-swift-version", "5", "-suppress-warnings", *libraries, "main.swift", "-o", "alone"],
    }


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
        "million": [tessera, "render", waterfall, "-o", "million.png"],
        "check": [tessera, "check", "hundred.yaml", "--widths", "320..1319"],
        "groups": [tessera, "layout", "groups-100000.yaml", "--visible"],
        "more groups": [tessera, "layout", "groups-1000000.yaml", "--visible"],
        **swift_layout_jobs(tessera),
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


def report(jobs: dict, ms: dict, queries: list) -> None:
    def faster(job: str, ours: str, peer: str, name: str, target: int) -> None:
        ratio = ms[peer] / ms[ours]
        row(job, f"{ms[ours]:.1f} ms", f"{name}, {ms[peer]:.0f} ms", f"{ratio:.1f}× as fast", f"{target}×", ratio >= target)

    def within(job: str, ours: float, base: float, name: str, limit: float, unit: str = "ms") -> None:
        ratio = ours / base
        row(job, f"{ours:.1f} {unit}", f"{name}, {base:.1f} {unit}", f"{ratio:.2f}× the time", f"{limit:.3g}×", ratio <= limit)

    def memory(job: str, name: str, limit: int) -> None:
        peak = peak_megabytes(jobs[name])
        row(job, f"{peak:.0f} MB", "", "", f"{limit} MB", peak < limit)

    print("| Job | Tessera | Against | Result | Target | |\n|---|---|---|---|---|---|")
    faster("Phone", "phone", "resvg", "resvg, given the font", 2)
    faster("Phone", "phone", "resvg, scanning", "resvg, finding the font", 2)
    faster("Phone", "phone", "rsvg", "rsvg-convert", 5)
    faster("Phone", "phone", "chromium", "Chromium", 25)
    ours, theirs = ((WORK / name).stat().st_size / 1000 for name in ("phone.png", "rsvg.png"))
    row("Phone, file size", f"{ours:.0f} kB", f"rsvg-convert, {theirs:.0f} kB", "", "no larger", ours <= theirs)
    faster("Long page", "long", "long resvg", "resvg, given the font", 4)
    memory("Long page, memory", "long", 80)
    faster("`diff`", "diff", "compare", "`compare`", 8)
    within(f"`test`, per scene of {SUITE_SIZE}", ms["suite"] / SUITE_SIZE, ms["phone"], "phone", 1 / 3)
    within("A screen of 1,000,000 items", ms["million"], ms["phone"], "phone", 5)
    memory("The same, memory", "million", 200)
    within("Rect query among 1,000,000", queries[1], queries[0], "among 1,000", 3, "µs")
    within("`check` at 1,000 widths", ms["check"], ms["phone"], "phone", 10)
    within("1,000,000 compositional items", ms["more groups"], ms["groups"], "100,000", 10)
    within("A Swift layout of 300 lines, edited", ms["edited"], ms["swiftc"], "`swiftc` alone", 1.5)
    print(f"| The same, unedited | {ms['unedited']:.1f} ms | | | | |")


def main() -> None:
    tessera, query_benchmark = (Path(path).resolve() for path in sys.argv[1:])
    resvg = peers.install_resvg(HERE.parent / ".build/resvg")
    rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    os.environ["XDG_CACHE_HOME"] = str(WORK / "cache")
    jobs = prepare_jobs(tessera, resvg)
    ms = median_times(jobs)
    report(jobs, ms, [float(line) for line in peers.output(query_benchmark).split()])
    report_long_tests(tessera)
    processor = next(line for line in open("/proc/cpuinfo") if line.startswith("model name")).split(":")[1].strip()
    print(f"\n{os.cpu_count()} cores of {processor}; {peers.versions(resvg)}.")


if __name__ == "__main__":
    main()
