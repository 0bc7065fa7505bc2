"""The site's address, where study.yaml gives none."""

import re
from pathlib import Path

from valkompass.errors import checked
from valkompass.publish.git import Git
from valkompass.study.fields import check_address
from valkompass.study.text import read_text

DOMAIN_FILE = "CNAME"
GITHUB_REMOTE = re.compile(r"(?:.*[@/])?github\.com[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?")
REMEMBERED = "remote.{}.siteAddress"  # in the repository's own configuration


def checked_address(url: str) -> str:
    return checked(check_address, url, "--url")


def own_domain(content: Path) -> str:
    path = content / DOMAIN_FILE
    return read_text(path).strip() if path.is_file() else ""


def known_address(git: Git, remote: str, domain: str) -> str | None:
    """From the domain, from what an earlier deploy was told, or from the remote's own address."""
    remembered = None if domain else git.ask("config", "--get", REMEMBERED.format(remote))
    return remembered or pages_address(git.ask("config", "--get", f"remote.{remote}.url"), domain)


def remember_address(git: Git, remote: str, url: str) -> None:
    remedy = "the site is published, but git could not note its address. Set `url` in study.yaml."
    git.run("config", REMEMBERED.format(remote), url, remedy=remedy)


def pages_address(remote_address: str, domain: str | None) -> str | None:
    if domain:
        return f"https://{domain}/"
    if not (found := GITHUB_REMOTE.fullmatch(remote_address)):
        return None
    host = f"{found[1].lower()}.github.io"
    return f"https://{host}/" if found[2].lower() == host else f"https://{host}/{found[2]}/"
