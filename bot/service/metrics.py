"""Prometheus metrics. They are counted in the database, so any web process reports on every worker."""

from collections import defaultdict
from collections.abc import Iterator

import sqlalchemy as sa
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.reconcile.result import JobResult
from bot.service.db.database import Database
from bot.service.db.heartbeat import Heartbeats
from bot.service.db.tables import counters, installations
from bot.service.jobs.queue import STATUSES, Queue
from bot.service.progress import STALLS, Progress

ANSWER_BUCKETS = ("0.25", "0.5", "1.0", "2.5", "5.0", "15.0", "60.0", "300.0", "3600.0", "+Inf")


class Metrics(Collector):
    """Stores the counters, and collects every metric for /metrics."""

    def __init__(self, database: Database, queue: Queue, heartbeats: Heartbeats, progress: Progress) -> None:
        self._database = database
        self._queue = queue
        self._heartbeats = heartbeats
        self._progress = progress
        insert = database.insert(counters)
        total = {"value": counters.c.value + insert.excluded.value}
        self._add = insert.on_conflict_do_update(index_elements=counters.primary_key, set_=total)

    def count(self, result: JobResult, seconds_since_delivery: float) -> None:
        """Add a finished job's answer, and the fixes that it offered or retracted, to the counters."""
        gains = [("offered", fix, 1.0) for fix in result.offered]
        gains += [("retracted", fix, 1.0) for fix in result.retracted]
        if result.answered:
            bucket = next(bound for bound in ANSWER_BUCKETS if seconds_since_delivery <= float(bound))
            gains += [("answers", bucket, 1), ("answer_seconds", "", seconds_since_delivery)]
        if not gains:
            return
        # Every worker locks the rows in the same order, which prevents deadlocks.
        rows = [{"name": name, "label": label, "value": gain} for name, label, gain in sorted(gains)]
        with self._database.transaction() as connection:
            connection.execute(self._add, rows)

    def set_rate_limit_left(self, installation_id: int, left: int) -> None:
        row = {"id": installation_id, "rate_limit_left": left}
        with self._database.transaction() as connection:
            connection.execute(self._database.upsert(installations, row, rate_limit_left=left))

    def collect(self) -> Iterator[Metric]:
        yield from self._queue_gauges()
        yield GaugeMetricFamily("triage_workers", "Workers with a fresh heartbeat.", len(self._heartbeats.alive()))
        yield self._stalls()
        yield self._rate_limits()
        counts: dict[str, dict[str, float]] = defaultdict(dict)
        for name, label, value in self._database.read(counters.select()):
            counts[name][label] = value
        yield _time_to_answer(counts["answers"], counts["answer_seconds"].get("", 0))
        for name in ("offered", "retracted"):
            family = CounterMetricFamily(f"triage_fixes_{name}", f"Known fixes {name} on issues.", labels=["fix"])
            for fix, value in counts[name].items():
                family.add_metric([fix], value)
            yield family

    def _queue_gauges(self) -> list[Metric]:
        depth = GaugeMetricFamily("triage_queue_depth", "Unfinished jobs.", labels=["state"])
        age = GaugeMetricFamily("triage_queue_age_seconds", "Age of the oldest job.", labels=["state"])
        for state in STATUSES:
            count, seconds = self._queue.depth(state)
            depth.add_metric([state], count)
            age.add_metric([state], seconds)
        return [depth, age]

    def _stalls(self) -> Metric:
        family = GaugeMetricFamily("triage_stalled", "1 while this reason keeps jobs waiting.", labels=["reason"])
        found = self._progress.stalls()
        for stall in STALLS:
            family.add_metric([stall.name], stall in found)
        return family

    def _rate_limits(self) -> Metric:
        family = GaugeMetricFamily(
            "triage_rate_limit_remaining", "Requests left this hour, as GitHub last said.", labels=["installation"]
        )
        left = installations.c.rate_limit_left
        for installation_id, value in self._database.read(sa.select(installations.c.id, left).where(left >= 0)):
            family.add_metric([str(installation_id)], value)
        return family


def _time_to_answer(counts: dict[str, float], total_seconds: float) -> Metric:
    buckets, so_far = [], 0.0
    for bound in ANSWER_BUCKETS:
        so_far += counts.get(bound, 0)
        buckets.append((bound, so_far))
    return HistogramMetricFamily(
        "triage_time_to_answer_seconds", "From a delivery to the first triage comment.", buckets, total_seconds
    )
