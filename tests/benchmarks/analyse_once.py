"""Prints the seconds that all statistics take. In a process of its own, nothing is memoised yet."""

import sys
import time
from pathlib import Path

from valkompass.replies.inventory import Inventory
from valkompass.stats.analyse import analyse
from valkompass.study.load import load_study

study = load_study(Path(sys.argv[1]))
inventory = Inventory(study)
samples, panels = inventory.samples, inventory.panels
started = time.perf_counter()
results = analyse(study, samples, panels)
print(time.perf_counter() - started)
if results.configs.keys() != study.configurations.keys():
    sys.exit("Some configurations were not analysed.")
