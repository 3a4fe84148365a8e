"""python -m benchmarks.flight URL EPISODES K SUITE: every attempt at once. Prints the time at which the run ended."""

import sys
import time

from benchmarks.clients import given
from benchmarks.clients.barc import Recorded, run

if __name__ == "__main__":
    url, episodes = given()
    k = int(sys.argv[3])
    run(url, Recorded(sys.argv[4], episodes), k, concurrency=k * len(episodes))
    print(time.time())
