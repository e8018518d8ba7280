"""Sends prepared deliveries over a few kept-alive connections, using as little of the CPU as Python can."""

import asyncio
import re
import time
from statistics import quantiles
from urllib.parse import urlsplit

import yaml

from bot.resources import ROOT

CONNECTIONS = 8


def report(size=0):
    """A bundled example that has a known fix, lengthened to about `size` bytes with the output of passing tasks."""
    example = yaml.safe_load((ROOT / "templates/pages/examples.yaml").read_text())["known-fix"]
    passing = "TASK [openshift_facts : Gather facts] ****\nok: [master.example.test]\n\n"
    filler = passing * max(0, (size - len(example["body"])) // len(passing))
    return example["body"].replace("TASK [", filler + "TASK [", 1)


def send_all(deliveries, url):
    """Send the deliveries, and return the seconds that each took to be acknowledged."""
    address = urlsplit(url)
    pending = iter([_request(delivery, address) for delivery in deliveries])
    each = []

    async def connection():
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        for request in pending:
            started = time.perf_counter()
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 20"), head
            await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
            each.append(time.perf_counter() - started)
        writer.close()

    async def connections():
        await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))

    asyncio.run(connections())
    return each


def percentile_ms(seconds, percent):
    return quantiles(seconds, n=100, method="inclusive")[percent - 1] * 1000


def _request(delivery, address):
    body = delivery.body
    headers = delivery.headers | {"Host": address.netloc, "Content-Length": len(body)}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"POST {address.path} HTTP/1.1\r\n{head}\r\n".encode() + body
