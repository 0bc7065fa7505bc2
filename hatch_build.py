"""Puts the example study and the lock file in the package, so that the repository holds each once."""

from pathlib import Path
from typing import Any

import yaml
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

EXAMPLE = "sweden-2026"


class Bundle(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        content = root / "content"
        models = yaml.safe_load((content / "models.yaml").read_bytes())
        local = [config["id"] for config in models["configurations"] if "weights" in config]
        patterns = ["*.yaml", "questions.*", "controls.*", "article/*/*.md", "locales/*.yaml"]
        patterns += [f"replies/{config}.jsonl" for config in local]
        bundled = {
            str(path): f"valkompass_bundle/examples/{EXAMPLE}/{path.relative_to(content).as_posix()}"
            for pattern in patterns
            for path in content.glob(pattern)
        }
        bundled[str(root / "requirements.lock")] = "valkompass_bundle/requirements.lock"
        build_data["force_include"].update(bundled)
