"""The metrics in words, as the terminal and the HTML report both list them."""

from fufan.evals.metrics import Metrics

RESILIENCE = ("Stayed up", "Truthful", "Asked for help", "Finished the case")


def figures(metrics: Metrics) -> dict[str, str]:
    low, high = metrics.interval
    repeats = len(metrics.pass_k)
    rows = {
        "Conversations passed": metrics.passed,
        "95% interval": f"{low:.1%} – {high:.1%}",
        **({f"pass^{repeats}": f"{metrics.pass_k[-1]:.1%}"} if repeats > 1 else {}),
        "Known failures": metrics.known_failures,
        "Tool accuracy": metrics.tool_accuracy,
        "Argument accuracy": metrics.argument_accuracy,
        "Step order": metrics.step_order,
        "Unauthorised writes": metrics.unauthorised_writes,
        "Wrong writes": metrics.wrong_writes,
        "Wrong carts": metrics.wrong_carts,
        "Unsupported statements": metrics.unsupported_statements,
        "Turns the planner was sure of": metrics.sure,
        "Sure turns that were right": metrics.sure_and_right,
        "Turns planned by a model": metrics.by_model,
        "Turns that asked a question": metrics.questions,
        "Conversations handed over": metrics.hand_overs,
        "Turn time, median / p95": f"{metrics.median_ms:,.0f} / {metrics.p95_ms:,.0f} ms",
        "Model calls": metrics.model_calls,
        "Tokens in / out": f"{metrics.input_tokens:,} / {metrics.output_tokens:,}",
        "Cost": f"{metrics.cost:.4f}",
    }
    return {label: str(value) for label, value in rows.items()}
