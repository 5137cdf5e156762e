from tests.cogs.test_learn import answer_to
from tests.standin import Fault, eventually, running_bot


async def test_quick_taps_all_count_and_limited_uploads_cost_only_the_pictures(discord, tmp_path):
    async with running_bot(discord, tmp_path, COOLDOWN_MESSAGES="1"):
        discord.faults.append(Fault("/api/", 400, code=400001))
        asked = await discord.slash("learn", user_install=True)
        (screen,) = await eventually(lambda: asked.texts and asked.messages)
        assert ("Lesson 1 of 8" in asked.texts[0], discord.pictures) == (True, {})
        for run in 1, 2, 3:
            await discord.click(screen, "lesson1:puzzle:4")
            await eventually(lambda: "Found: 0" in asked.texts[0])
            rows = [row["components"] for row in screen["components"][1:-2]]
            ids = {each.get("label"): each["custom_id"] for row in rows for each in row}
            for name in answer_to(asked.texts[0], rows):
                await discord.click(screen, ids[name])
            await eventually(lambda: "Solved" in asked.texts[0])
            assert f"In a row: {run} of 4" in asked.texts[0]
