import time
from statistics import median

missed = []


def target(name, is_met, figures):
    print(f"{'met   ' if is_met else 'MISSED'} {name}: {figures}", flush=True)
    if not is_met:
        missed.append(name)


def note(text):
    print(f"       {text}", flush=True)


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(work, runs):
    return median(seconds(work) for _ in range(runs))


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
