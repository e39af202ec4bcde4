"""Jobs for a worker process, which must be able to import them."""

import os
import time


def process_id(name):
    return os.getpid()


def die_once(mark, job):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return job()


def wait_for(file):
    for _ in range(6000):
        if file.exists():
            return
        time.sleep(0.01)
