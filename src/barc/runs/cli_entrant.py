"""From the name of an agent CLI, or a command, to one that is ready to act."""

import os
import shutil
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path

from pydantic import JsonValue

from barc.agents.clis import CLIS, command
from barc.agents.clis.cli import Assignment, Cli
from barc.agents.clis.driver import CliAgent
from barc.agents.clis.installed import program_of, version_of
from barc.attempt.limits import Limits
from barc.errors import BarcError
from barc.models.providers import KEY_VARIABLES, LOCAL_URLS, find_key
from barc.models.redaction import redact, url_secrets
from barc.models.spec import ModelSpec
from barc.runs.entrant import Entrant, recorded
from barc.runs.plan import SHELL, VERSION
from barc.runs.progress import Progress
from barc.runs.setup import Setup, fitting
from barc.serve.host import open_host
from barc.workspace.programs import needs_of

PROXY_VARIABLES = ("HTTPS_PROXY", "HTTP_PROXY", "https_proxy", "http_proxy")
CA_VARIABLES = ("SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS")
SHORTEST_SECRET = 8  # a stand-in such as "none" is no secret, and hiding it would garble the output


@asynccontextmanager
async def enter_cli(
    agent: str, model: ModelSpec | None, limits: Limits, setup: Setup, progress: Progress
) -> AsyncIterator[Entrant]:
    kind = CLIS.get(agent, command.Command)
    begin: Callable[[Assignment], Cli] = kind
    settings: dict[str, JsonValue] = recorded(model) if model else {}
    files: dict[str, Path] = {}
    if kind is command.Command:
        name, *words = command.words_of(agent)
        if not (found := shutil.which(name)):
            raise BarcError(f"--agent {agent}: {name} is neither on the PATH nor a program that can be run.")
        program, files = Path(found).absolute(), command.files_among(words)
        begin = partial(command.Command, [str(files.get(word, word)) for word in words])
        settings["code"] = sha256(b"".join(each.read_bytes() for each in (program, *files.values()))).hexdigest()[:16]
    else:
        program = program_of(kind)
    _check(kind, model, limits)
    passed, network = setup.environment(), _network(model)
    confinement, settings[SHELL] = setup.confine(setup.shell is not False, progress)
    if confinement.sandbox:
        certificates = (Path(network[name]) for name in CA_VARIABLES if name in network)
        needed = [*needs_of(program), *files.values(), *filter(Path.exists, certificates)]
        confinement = replace(confinement, sandbox=confinement.sandbox.showing(needed))
    elif setup.sandbox and kind is command.Command:
        progress.note("barc cannot turn off a command's own tools. It runs unconfined, in an empty folder.")
    if kind is not command.Command:
        settings[VERSION] = await version_of(kind, program, confinement.sandbox)
    secrets = [*passed.values(), *url_secrets(network.get("HTTPS_PROXY", ""))]
    secrets += [find_key(model.provider) or "", *url_secrets(model.url or "")] if model else []
    secrets = [each for each in secrets if len(each) >= SHORTEST_SECRET]
    async with open_host() as host:
        driver = CliAgent(kind.name, begin, program, host, confinement, model, network | passed, secrets)
        yield Entrant(
            driver,
            redact(agent, secrets),
            model.name if model else "",
            settings,
            metered=kind is not command.Command,
            concurrency=fitting(kind.megabytes),
            keep_output=partial(setattr, driver, "outputs"),
        )


def _check(kind: type[Cli], model: ModelSpec | None, limits: Limits) -> None:
    """What a CLI would silently ignore is refused, so that a run records nothing that was not so."""
    if limits.tokens:
        raise BarcError(f"--max-tokens cannot be held to with {kind.name}. Use --max-steps or --max-seconds.")
    providers = ", ".join(kind.providers)
    if model is None:
        if kind is command.Command:
            return
        raise BarcError(f"Name the model of {kind.name} with --model PROVIDER:NAME. It takes {providers}.")
    if model.provider not in kind.providers:
        raise BarcError(f"{kind.name} cannot use the provider {model.provider}. It takes {providers}.")
    if refused := [
        *(f"--setting {name}" for name in model.settings if name not in kind.settings),
        *["--header"] * bool(model.headers),
    ]:
        raise BarcError(f"barc cannot pass {refused[0]} on to {kind.name}.")
    if instead := kind.would_ignore(model):
        raise BarcError(f"{kind.name} {instead}")
    if not (find_key(model.provider) or model.url or model.provider in LOCAL_URLS):
        variable = KEY_VARIABLES[model.provider][0]
        raise BarcError(f"{model.name}: no key was found. Set {variable}: an attempt's fresh home holds no sign-in.")


def _network(model: ModelSpec | None) -> dict[str, str]:
    """The variables that say how to get out of this machine."""
    found = {name: os.environ[name] for name in (*PROXY_VARIABLES, *CA_VARIABLES) if os.environ.get(name)}
    if model and model.proxy:
        found |= dict.fromkeys(PROXY_VARIABLES, model.proxy)
    if model and model.ca_bundle:
        if not model.ca_bundle.is_file():
            raise BarcError(f"{model.ca_bundle}: the CA bundle must be a readable PEM file.")
        found |= dict.fromkeys(CA_VARIABLES, str(model.ca_bundle.absolute()))
    direct = filter(None, ("127.0.0.1,localhost", os.environ.get("NO_PROXY") or os.environ.get("no_proxy")))
    return found | dict.fromkeys(("NO_PROXY", "no_proxy"), ",".join(direct))
