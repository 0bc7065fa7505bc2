"""Prints the seconds that all statistics take. In a process of its own, nothing is memoised yet."""

import sys
import time
from pathlib import Path

from valkompass.replies.ledger import read_ledger
from valkompass.stats.analyse import analyse
from valkompass.study.load import load_study

study = load_study(Path(sys.argv[1]))
samples = [entry.sample(entry.read()) for _, entries in read_ledger(study) for entry in entries]
started = time.perf_counter()
results = analyse(study, samples)
print(time.perf_counter() - started)
if results.configs.keys() != study.configurations.keys():
    sys.exit("Some configurations were not analysed.")
