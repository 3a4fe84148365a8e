"""Each measurement, with its target."""

import json
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import median

from benchmarks.bench import Bench, Spent
from benchmarks.model import counts_at
from benchmarks.peers import PEERS
from benchmarks.table import Line

GIB, MB = 2**30, 10**6
SAME = 1.5  # the ratio up to which two times of a few microseconds count as the same


def attempt(bench: Bench) -> Iterator[Line]:
    path, episodes = bench.some_episodes()
    rounds, seconds = bench.size.rounds, defaultdict(list)
    with bench.model(path) as url:
        for _ in range(bench.size.repeats):  # in turn, so that other load falls on all alike
            for client in ("barc", *bench.peers):
                where = {"python": PEERS[client].python} if client in PEERS else {}
                spent = bench.module(f"clients.{client}", url, path, rounds, bench.suite, **where)
                counts_at(url, finished=(3 + rounds) * len(episodes))
                seconds[client].append(float(spent.output) / (rounds * len(episodes)))
    own = median(seconds["barc"])
    yield Line("CPU for a 20-call attempt, with world, grading and storage", _spread(seconds["barc"]))
    for client in bench.peers:
        peer, ratio = PEERS[client], own / median(seconds[client])
        measured = f"{ratio:.2f} times its {_spread(seconds[client])}"
        yield Line(f"against {peer.title}", measured, peer.target, ratio <= peer.ratio if peer.ratio else None)


def growth(bench: Bench) -> Iterator[Line]:
    found = json.loads(bench.module("growth", bench.suite, bench.size.repeats).output)
    small, large = found["fork small"], found["fork large"]
    yield Line(
        "forking a world, and at ten times the records",
        f"{small * 1000:.4f} ms, {large * 1000:.4f} ms",
        "under 1 ms, and the same",
        large < min(0.001, SAME * small),
    )
    small, large = found["search small"], found["search large"]
    yield Line(
        f"a search at ten times the records (mean of {found['searches']})",
        f"{large / small:.1f} times: {small * 1000:.2f} ms, {large * 1000:.2f} ms",
        "under 3 times",
        large < 3 * small,
    )


def scripted(bench: Bench) -> Iterator[Line]:
    bench.episodes  # noqa: B018 (the worlds are built)
    made = []
    for k in bench.size.scripted:
        attempts, seconds = 0, 0.0
        for agent in ("careful", "reckless"):
            out = bench.new_file()
            seconds += bench.barc("run", "--agent", agent, "--suite", bench.suite, "-k", k, "--out", out).seconds
            attempts += json.loads(bench.barc("report", out, "--json").output)["attempts"]
        made.append((attempts, seconds))
    (few, short), (many, long) = made
    measure = "scripted attempts, graded and stored: two runs of k = {}, start-up included"
    default_k, long_k = bench.size.scripted
    yield Line(measure.format(long_k), f"{many / long:.0f} a second", "200 a second on one core", many / long >= 200)
    yield Line(f"the same with k = {default_k}", f"{few / short:.0f} a second")


def flight(bench: Bench) -> Iterator[Line]:
    size = bench.size
    path, episodes = bench.some_episodes(most=math.ceil(size.in_flight / 10))
    k = math.ceil(size.in_flight / len(episodes))
    attempts = k * len(episodes)
    with bench.model(path, size.latency) as url:
        spent = bench.module("flight", url, path, k, bench.suite)
        counts = counts_at(url, finished=attempts)
    share = size.latency * (len(episodes[0]["calls"]) + 1) / (float(spent.output) - counts["began"])
    yield Line(
        f"{attempts:,} attempts in flight, against a model that takes {size.latency:g} s",
        f"{spent.peak / GIB:.2f} GiB, {share:.1%} of ideal, {counts['at_once']:,} requests at once",
        "under 1 GiB, and 90%",
        spent.peak < GIB and share >= 0.9,
    )


def commands(bench: Bench) -> Iterator[Line]:
    helps = [bench.barc("--help") for _ in range(3 * bench.size.repeats)]
    yield _within("`barc --help`", helps, 0.2)
    calls, out = [], bench.new_file()
    for episode in bench.some_episodes()[1]:
        started = bench.barc("play", "start", episode["task"], "--suite", bench.suite, "--out", out, "--json")
        handle = json.loads(started.output)["handle"]
        for call in episode["calls"][: 2 * bench.size.repeats]:
            calls.append(bench.barc("play", "call", handle, call["tool"], json.dumps(call["arguments"])))
            assert json.loads(calls[-1].output) == json.loads(call["result"]), calls[-1].output
    yield _within("`barc play call`", calls, 0.5)


def report(bench: Bench) -> Iterator[Line]:
    out = bench.new_file()
    attempts = int(bench.module("large_run", bench.suite, bench.size.reported, out).output)
    spent = [bench.barc("report", out) for _ in range(bench.size.repeats)]
    seconds, peak = median(each.seconds for each in spent), max(each.peak for each in spent)
    met = seconds < 10 and peak < 500 * MB
    yield Line(
        f"`barc report` on {attempts:,} attempts", f"{seconds:.1f} s, {peak / MB:.0f} MB", "under 10 s and 500 MB", met
    )


def demo(bench: Bench) -> Iterator[Line]:
    seconds = bench.barc("demo", "--suite", bench.suite, cache="empty").seconds
    yield Line("`barc demo`, with nothing cached", f"{seconds:.0f} s", "under 30 s", seconds < 30)


def _spread(seconds: list[float]) -> str:
    return f"{median(seconds) * 1000:.0f} ms ({min(seconds) * 1000:.0f} to {max(seconds) * 1000:.0f})"


def _within(measure: str, spent: list[Spent], limit: float) -> Line:
    seconds = [each.seconds for each in spent]
    measured = f"{median(seconds):.2f} s (slowest of {len(seconds)}: {max(seconds):.2f} s)"
    return Line(measure, measured, f"under {limit:g} s", median(seconds) < limit)


ROWS: dict[str, Callable[[Bench], Iterator[Line]]] = {
    row.__name__: row for row in (attempt, growth, scripted, flight, commands, report, demo)
}
