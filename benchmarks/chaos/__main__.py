"""Injects faults into a running service, and fails if anything is lost, doubled or undone: python -m benchmarks.chaos

The seed fixes the conversations and the dice. It cannot fix the timing of real processes, so two runs differ.
"""

import argparse
import signal
import sys
from collections import Counter

from benchmarks.chaos.databases import DATABASES
from benchmarks.chaos.guards import GUARDS
from benchmarks.chaos.run import run

VERDICTS = ("lost", "doubled", "undone")


def arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--faults", type=int, default=100, help="how many must strike on each database (default: 100)")
    parser.add_argument("--seconds", type=int, default=600, help="give up injecting after this long (default: 600)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=3, choices=range(2, 7))
    parser.add_argument("--database", choices=DATABASES, help="default: one after the other")
    parser.add_argument("--without", choices=GUARDS, help="switch this guard off, to see the run fail")
    parser.add_argument("--logs", metavar="FOLDER", help="copy the processes' logs there")
    return parser.parse_args()


def main():
    options = arguments()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))  # so that our processes are ended too
    results = {name: run(name, options) for name in ([options.database] if options.database else DATABASES)}

    def row(title, values):
        print(f"{title:42}" + "".join(f"{value:>12}" for value in values))

    row("", results)
    for kind in sorted({kind for result in results.values() for kind in result.struck}):
        row(kind, [result.struck[kind] for result in results.values()])
    row("Faults that struck", [result.struck.total() for result in results.values()])
    for title in next(iter(results.values())).totals:
        row(title, [result.totals[title] for result in results.values()])

    problems = [problem for result in results.values() for problem in result.problems]
    for problem in problems:
        print(f"{problem.verdict}: {problem.text}")
    found = Counter(problem.verdict for problem in problems)
    faults = sum(result.struck.total() for result in results.values())
    print(", ".join(f"{found[verdict]} {verdict}" for verdict in VERDICTS), f"in {faults} faults")
    if any(result.struck.total() < options.faults for result in results.values()):
        sys.exit(f"Fewer than {options.faults} faults struck in {options.seconds} s.")
    sys.exit(bool(problems))


main()
