import pytest
from typer.testing import CliRunner

from fufan.cli import app
from tests.provider import calling, completion, error


@pytest.mark.parametrize(
    ("answer", "exit_code", "said"),
    [
        (calling("add_dishes", dishes=[{"dish": "rice"}]), 0, "It called the tool"),
        (completion("Coming right up!"), 1, "called no tool"),
        (error(402, "", "Insufficient Balance"), 1, "no balance"),
        (error(401, "", "Authentication Fails"), 1, "refused the API key"),
    ],
)
def test_it_says_what_is_wrong(provider, answer, exit_code, said):
    provider.script = [answer]
    result = CliRunner().invoke(app, ["doctor"], env={"FUFAN_LLM_BASE_URL": provider.url, "FUFAN_LLM_MODEL": "m"})
    assert (result.exit_code, said in result.output) == (exit_code, True)
