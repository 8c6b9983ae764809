"""Settings, read from `FUFAN_*` environment variables or a `.env` file."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import (
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    Field,
    HttpUrl,
    PositiveFloat,
    SecretStr,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Location(NamedTuple):
    """Where one restaurant's data lives."""

    folder: Path
    postgres_url: str | None = None
    is_demo: bool = False

    @property
    def database_file(self) -> Path:
        return self.folder / "fufan.sqlite"

    @property
    def data(self) -> Path:
        """The data folder, inside which the demo has a folder of its own."""
        return self.folder.parent if self.is_demo else self.folder

    @property
    def cases(self) -> Path:
        return self.folder / "cases"

    @property
    def database_url(self) -> str:
        return self.postgres_url or f"sqlite:///{self.database_file}"


class Prices(NamedTuple):
    """For a million tokens, in the unit of the daily budget. The presets' are in CNY."""

    cached: float
    input: float
    output: float


ModelName = Literal["llm", "deepseek", "qwen", "glm"]
CommaList = BeforeValidator(lambda value: value.replace(" ", "").split(",") if isinstance(value, str) else value)


class ModelSettings(BaseModel):
    base_url: str | None = None
    model: str | None = None
    api_key: SecretStr | None = None
    prices: Annotated[Prices | None, NoDecode, CommaList] = None
    extra_body: dict[str, Any] | None = None


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FUFAN_",
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        env_nested_delimiter="_",
        env_nested_max_split=1,
        hide_input_in_errors=True,
    )

    restaurant: Path | None = None
    data: Path = Path("fufan-data")
    database_url: SecretStr | None = None
    redis_url: SecretStr | None = None
    api_key: SecretStr | None = None
    allowed_origins: Annotated[tuple[str, ...], NoDecode, CommaList] = ()
    network_address: str | None = None
    now: AwareDatetime | None = None

    llm: ModelSettings = ModelSettings()
    deepseek: ModelSettings = ModelSettings()
    qwen: ModelSettings = ModelSettings()
    glm: ModelSettings = ModelSettings()
    cheap: ModelSettings = ModelSettings()
    model_order: Annotated[tuple[ModelName, ...], NoDecode, CommaList] = get_args(ModelName)
    turn_seconds: PositiveFloat = 10
    daily_budget: float = 20
    model_sessions_per_hour: int = 200

    webhook_url: HttpUrl | None = Field(None, repr=False)
    webhook_secret: SecretStr | None = None
    wecom_url: HttpUrl | None = Field(None, repr=False)
    retention_days: int = Field(90, ge=1, le=36_500)

    @model_validator(mode="after")
    def webhooks_can_be_signed(self) -> Self:
        secret = self.webhook_secret.get_secret_value() if self.webhook_secret else ""
        if self.webhook_url and not re.fullmatch(r"whsec_(?:[A-Za-z0-9+/]{4}){8,}(?:[A-Za-z0-9+/]{2,3}=*)?", secret):
            raise ValueError("FUFAN_WEBHOOK_URL needs FUFAN_WEBHOOK_SECRET: whsec_ and at least 24 bytes in base64.")
        return self

    @model_validator(mode="after")
    def stores_are_known(self) -> Self:
        if self.database_url and not re.match(r"(postgres|sqlite)[\w+]*://", self.database_url.get_secret_value()):
            raise ValueError("FUFAN_DATABASE_URL must look like postgresql://user:password@host/database.")
        if self.redis_url and not re.match(r"(rediss?|unix)://", self.redis_url.get_secret_value()):
            raise ValueError("FUFAN_REDIS_URL must look like redis://:password@host:6379/0.")
        return self

    def clock(self) -> datetime:
        """The business clock. Quotas, locks, retries and retention keep real time."""
        return self.now or datetime.now(UTC)

    def served_location(self) -> Location:
        return self._real_location() if self.restaurant else self._demo_location()

    def existing_location(self) -> Location:
        """For commands that work on what a server has stored: a real restaurant's data, or else the demo's."""
        for location in (self._real_location(), self._demo_location()):
            if location.postgres_url or location.database_file.exists():
                return location
        raise FileNotFoundError(f"{self.data} holds no data. Name the server's folder with --data.")

    def _real_location(self) -> Location:
        return Location(self.data, self.database_url.get_secret_value() if self.database_url else None)

    def _demo_location(self) -> Location:
        # Never PostgreSQL and never the same file: the demo's open sign-in must not meet real members.
        return Location(self.data / "demo", is_demo=True)
