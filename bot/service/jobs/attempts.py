"""Runs a job once, and decides what follows when it fails. A job that has to wait goes back in the queue."""

import logging
import random
from collections.abc import Callable

from sqlalchemy.exc import SQLAlchemyError

from bot.github.errors import GitHubError, Gone, NotFound, RateLimited, Transient
from bot.service import logs
from bot.service.backend import Backend
from bot.service.db.database import cause
from bot.service.jobs.queue import Job
from bot.service.jobs.state import NotYet, TakenOver

# The seconds to wait before each further try.
OUTAGE_DELAYS = (1, 5, 15, 60, 300, *[900] * 96)  # for a day, so that work resumes by itself after an outage
FAULT_DELAYS = (1, 2)  # what a person has to correct is parked soon
NOT_FOUND_DELAYS = (1, 5, 15)  # a webhook can arrive before GitHub's replicas know of its issue
MAX_SPREAD_SECONDS = 300

log = logging.getLogger(__name__)


class Parked(Exception):
    """Ends the job as an error. DBOS stores the message, so it holds no text from a report."""


def attempt(job: Job, perform: Callable[[Job], None], backend: Backend) -> None:
    """Run the job. If it fails, queue it again, drop it or raise `Parked`, depending on the error."""
    with logs.context(delivery=job.origin, job=job.id, kind=job.kind):
        try:
            if wait := backend.pacer.held_for(job.installation_id):
                _postpone(job, wait, "the installation is rate limited", backend)
            else:
                perform(job)
        except RateLimited as error:
            backend.pacer.hold(job.installation_id, error.wait)
            _postpone(job, error.wait, str(error), backend)
        except NotYet as error:
            _postpone(job, error.wait, str(error), backend)
        except NotFound as error:
            if job.failures < len(NOT_FOUND_DELAYS):
                _retry(job, NOT_FOUND_DELAYS, str(error), backend)
            else:
                log.info("dropped: %s", error)
        except Gone as error:
            log.info("dropped: %s", error)
        except TakenOver:
            log.warning("left to the worker that took it over")
        except Transient as error:
            _retry(job, OUTAGE_DELAYS, str(error), backend)
        except SQLAlchemyError as error:
            _retry(job, OUTAGE_DELAYS, f"database: {cause(error)}", backend)
        except GitHubError as error:
            _retry(job, FAULT_DELAYS, str(error), backend)
        except Exception as error:
            log.exception("unexpected error")
            _retry(job, FAULT_DELAYS, f"unexpected {type(error).__name__}: the log has its traceback", backend)


def _postpone(job: Job, wait: float, reason: str, backend: Backend) -> None:
    # Jobs that wait for the same moment would all wake at once, and most would have to wait again.
    delay = wait + random.uniform(0, min(2**job.turn, MAX_SPREAD_SECONDS))
    backend.queue.put(job.again(failures=job.failures, last_error=job.last_error), delay)
    log.info("postponed for %.0f s: %s", delay, reason)


def _retry(job: Job, delays: tuple[int, ...], reason: str, backend: Backend) -> None:
    if job.failures >= len(delays):
        log.error("parked: %s", reason)
        raise Parked(reason) from None
    backend.queue.put(job.again(failures=job.failures + 1, last_error=reason), delays[job.failures])
    log.warning("failed, and will run again in %d s: %s", delays[job.failures], reason)
