"""The soak's short form, and proof that it can fail."""

import pytest

from benchmarks.soak.run import SHORT, soak


@pytest.mark.both_stores
async def test_the_short_soak_finds_no_fault(backend, request):
    if backend == "postgres":
        # Only to skip, or fail, where they are not installed: the soak starts its own.
        request.getfixturevalue("postgres"), request.getfixturevalue("redis")
    report = await soak(backend, SHORT)
    assert report.faults == []
    assert report.counts["kills"] == SHORT.kills


@pytest.mark.parametrize(
    ("safeguard", "scene", "fault"),
    [
        ("receipts", "kills", "but has"),
        ("request-id", "bad_clients", "additions made"),
        ("lock", "many_additions", "503"),
    ],
)
async def test_it_fails_without_a_safeguard(safeguard, scene, fault):
    report = await soak("sqlite", SHORT, [scene], without=safeguard)
    assert any(fault in each for each in report.faults), report.faults
