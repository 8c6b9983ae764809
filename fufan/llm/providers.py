"""The models that can be configured, and what each provider needs to be told."""

from dataclasses import dataclass, field, replace
from typing import Any

from fufan.settings import ModelSettings, Prices, Settings


@dataclass(frozen=True)
class Provider:
    base_url: str = "https://api.openai.com/v1"
    model: str = ""
    prices: Prices = field(default=Prices(0.3, 9, 27))
    """A model of unknown price is counted as a dear one, so that the daily budget still binds."""
    extra_body: dict[str, Any] = field(default_factory=dict)
    api_key: str = field(default="none", repr=False)

    def configured(self, given: ModelSettings) -> "Provider":
        return replace(
            self,
            base_url=given.base_url or self.base_url,
            model=given.model or self.model,
            prices=given.prices or self.prices,
            extra_body=self.extra_body if given.extra_body is None else given.extra_body,
            api_key=given.api_key.get_secret_value() if given.api_key else self.api_key,
        )


# All three think by default, which is slow, ignores the temperature and can use up the whole answer.
PRESETS = {
    "deepseek": Provider(
        "https://api.deepseek.com", "deepseek-flash", Prices(0.04, 2, 8), {"thinking": {"type": "disabled"}}
    ),
    "qwen": Provider(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "qwen3.8-flash",
        Prices(1.1, 1.1, 3.4),
        {"enable_thinking": False},
    ),
    # GLM 5.3 refuses a request to stop thinking.
    "glm": Provider(
        "https://open.bigmodel.cn/api/paas/v4",
        "glm-5.3-flash",
        Prices(1.1, 1.1, 3.6),
        {"reasoning_effort": "low", "max_tokens": 2000},
    ),
}


def provider(settings: Settings, name: str) -> Provider | None:
    """None unless that model is configured."""
    given: ModelSettings = getattr(settings, name)
    if name in PRESETS:
        return PRESETS[name].configured(given) if given.api_key else None
    # A provider's own address brings its preset along, however it was configured.
    known = (preset for preset in PRESETS.values() if (given.base_url or "").startswith(preset.base_url))
    return next(known, Provider()).configured(given) if given.model else None
