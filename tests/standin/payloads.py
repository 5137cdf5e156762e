"""The JSON that Discord sends, cut down to what discord.py reads."""

APPLICATION_ID = 100000000000000001
GUILD_ID = 200000000000000002
CHANNEL_ID = 300000000000000003
INSTALLER_ID = 7
ALL_PERMISSIONS = str((1 << 50) - 1)
EPHEMERAL = 64
COMPONENTS_V2 = 1 << 15


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def application():
    return {
        "id": str(APPLICATION_ID),
        "name": "Spoilsweeper",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "0" * 64,
        "flags": 0,
        "integration_types_config": {"0": {}, "1": {}},
    }


def ready(shard, gateway_url, guild_ids):
    own = [guild_id for guild_id in guild_ids if (guild_id >> 22) % shard[1] == shard[0]]
    return {
        "v": 10,
        "user": user(APPLICATION_ID),
        "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in own],
        "session_id": "session",
        "resume_gateway_url": gateway_url,
        "shard": shard,
        "application": {"id": str(APPLICATION_ID), "flags": 0},
    }


def community(guild_id, locale):
    chosen = {"features": ["COMMUNITY"], "preferred_locale": locale}
    return {"id": str(guild_id), "name": "server", "unavailable": False, **chosen}


def message(message_id, channel_id):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(APPLICATION_ID),
        "content": "",
        "components": [],
        "flags": 0,
        "timestamp": "2026-01-01T00:00:00+00:00",
        "edited_timestamp": None,
        "tts": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "pinned": False,
        "type": 0,
    }


def interaction(interaction_id, kind, data, *, user_id, channel_id, user_install):
    owner = {"1": str(INSTALLER_ID)} if user_install else {"0": str(GUILD_ID)}
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION_ID),
        "type": kind,
        "token": f"reply-{interaction_id}",
        "version": 1,
        "data": data,
        "guild_id": str(GUILD_ID),
        "channel": {"id": str(channel_id), "type": 0, "name": "games", "position": 0},
        "member": {
            "user": user(user_id),
            "roles": [],
            "flags": 0,
            "permissions": ALL_PERMISSIONS if user_id == INSTALLER_ID else "0",
        },
        "app_permissions": ALL_PERMISSIONS,
        "authorizing_integration_owners": owner,
        "attachment_size_limit": 1 << 23,
        "context": 0,
        "locale": "en-US",
        "guild_locale": "en-US",
    }


def command_data(name, options):
    kinds = {str: 3, int: 4, bool: 5}
    given = [
        {"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()
    ]
    name, *subcommand = name.split()
    if subcommand:
        given = [{"name": subcommand[0], "type": 1, "options": given}]
    return {"id": "1", "name": name, "type": 1, "options": given}
