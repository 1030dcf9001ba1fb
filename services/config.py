"""The host's settings. `config.example.toml` explains each key."""

import os
import tomllib
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, Field, SecretStr, ValidationError, field_validator

from rules.languages import DEFAULT_LANGUAGE, Language
from rules.reading import decode, nearest
from rules.refusals import Refusal
from rules.zones import read_zone

_ENVIRONMENT = {"DISCORD_TOKEN": "token", "COMISARIO_DATABASE": "database"}


class Config(BaseModel, frozen=True, extra="forbid"):
    token: SecretStr = SecretStr("")
    database: Path = Path("comisario.db")
    language: Language = DEFAULT_LANGUAGE
    timezone: str = "UTC"
    backups_kept: int = Field(default=7, ge=0)
    requests_per_minute: int = Field(default=300, ge=1)
    games_per_server: int = Field(default=50, ge=1)
    worker_processes: bool = True

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, zone: str) -> str:
        try:
            return read_zone(zone, datetime.now(UTC))
        except Refusal:
            raise ValueError("expected a zone such as Europe/Madrid") from None


def load_config(named: Path | None = None) -> Config:
    """The named file, or else `config.toml` if there is one, with the environment on top."""
    path = named or Path("config.toml")
    try:
        keys = tomllib.loads(decode(path.read_bytes(), 100_000)) if named or path.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise Refusal("config-unreadable", path=str(path), cause=str(error)) from None
    keys |= {key: value for name, key in _ENVIRONMENT.items() if (value := os.environ.get(name))}
    try:
        return Config(**keys)
    except ValidationError as error:
        fault = error.errors()[0]
        key = str(fault["loc"][0])
        if key not in Config.model_fields:
            meant = nearest(key, Config.model_fields)
            known = [meant] if meant else list(Config.model_fields)
            raise Refusal("config-unknown-key", path=str(path), key=key, known=known, count=len(known)) from None
        cause = fault["msg"].removeprefix("Value error, ")
        raise Refusal("config-bad-value", path=str(path), key=key, cause=cause) from None
