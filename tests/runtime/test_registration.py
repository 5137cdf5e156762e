import pytest

from tests.runtime.test_lifecycle import assert_answers
from tests.standin import Fault, bot_in_process, eventually, running_bot


@pytest.mark.parametrize("supported", [0, 1], ids=["servers", "accounts"])
async def test_only_supported_install_types_are_registered(discord, tmp_path, supported):
    discord.application["integration_types_config"] = {str(supported): {}}
    async with running_bot(discord, tmp_path) as bot:
        commands = await eventually(lambda: discord.commands)
        assert {tuple(command["integration_types"]) for command in commands} == {(supported,)}
        assert ("Add me to an account" in bot.log) == bool(supported)


@pytest.mark.parametrize(("code", "advice"), [(50035, "next start"), (50240, "Entry Point")])
async def test_a_refusal_is_explained_and_not_retried(discord, tmp_path, code, advice):
    discord.faults.append(Fault("PUT .*/commands", 400, code=code))
    async with running_bot(discord, tmp_path) as bot:
        await eventually(lambda: advice in bot.log)
        assert "Refused by the stand-in" in bot.log
        assert "Trying again" not in bot.log
        await assert_answers(discord)


async def test_a_passing_fault_is_retried(discord, monkeypatch, caplog):
    monkeypatch.setattr("bot.runtime.registration._RETRY_SECONDS", [0.01])
    discord.faults.append(Fault("PUT .*/commands", 503))
    async with bot_in_process(discord):
        await eventually(lambda: discord.commands)
    assert "Trying again in 0.01 s" in caplog.text
