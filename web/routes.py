"""The one table of the places that a person can go. web/app/router.py describes a row.

The build reads this file without running it, so every argument is a literal. The menu lists its entries in this order.
"""

from web.app.router import Route

ROUTES = (
    # The game's menu, which lists at most seven at a time
    Route("home", "home:show", download="first", icon="home", menu=("menu.home", "away from home")),
    Route("new_game", "new_game:show_form", icon="plus", menu=("menu.new", "editable")),
    Route("moves", "round:show_moves", download="first", icon="list", menu=("menu.moves", "game shown")),
    Route("share", "share:show", icon="share", menu=("menu.share", "game shown")),
    Route("worth", "hints:toggle_overlay", icon="hint", menu=("menu.worth", "game going")),
    Route("online_options", "online:show_options", icon="globe", menu=("online.options", "online game")),
    Route("resign", "round:ask_to_resign", download="first", icon="flag", menu=("menu.resign", "seated")),
    # The home screen's tiles
    Route("friend", "new_game:show_friends", icon="friend", tile=("people", 1, "home.friend")),
    Route("lobby", "lobby:show", icon="globe", tile=("lobby", 1, "lobby.title")),
    Route("daily", "daily:play", icon="daily", tile=("ways", 1, "menu.daily")),
    Route("puzzles", "course:open_puzzle", resume="resume_puzzle", icon="puzzle", tile=("ways", 2, "menu.puzzles")),
    Route("course", "course:show_lessons", resume="resume_lesson", icon="learn", tile=("ways", 3, "menu.tutorial")),
    # The home screen's menu. A frame has its entries, and the tiles of the group "ways", under More
    Route("games", "library:show_games", icon="games", menu=("menu.games", "home")),
    Route(
        "board", "study:open_last_analysis", resume="resume_analysis", icon="analyse", menu=("menu.analysis", "home")
    ),
    Route("import", "library:show_import", icon="restore", menu=("home.restore", "home")),
    Route("clubs", "clubs:show", icon="friend", menu=("clubs.title", "home online")),
    Route("devices", "devices:show", icon="link", menu=("devices.title", "home online")),
    Route("rules", "course:show_rules", icon="rules", menu=("menu.rules", "home")),
    Route("keys", "menu:show_keys", icon="keys", menu=("menu.keys", "home keyboard")),
    Route("settings", "settings:show", icon="settings", menu=("menu.settings", "always")),
    Route("more", "menu:show_more", icon="more", menu=("menu.more", "framed")),
    Route("menu", "menu:show"),
    # The game in progress
    Route("round", "round:show", download="first", resume="resume"),
    Route("result", "round:show_result", download="first"),
    Route("match_me", "new_game:match_me"),
    Route("rematch", "new_game:rematch"),
    Route("hint", "hints:ask"),
    Route("restore_overlay", "hints:restore_overlay"),
    Route("ponder", "hints:start_pondering"),
    Route("clocks", "clocks:start"),
    Route("daily_par", "daily:follow"),
    Route("share_daily", "daily:share"),
    # Games coming in and going out
    Route("import_files", "library:import_files"),
    Route("record", "library:open_record"),
    Route("exact_game", "library:open_exact_game"),
    Route("game_link", "library:open_link"),
    Route("send_turn", "library:send_turn"),
    Route("export_record", "library:export_record"),
    Route("unsaved", "library:show_unsaved"),
    Route("statistics", "progress:show_statistics"),
    # Study
    Route("replay", "study:replay", resume="resume_replay"),
    Route("readonly_replay", "study:replay_readonly"),
    Route("review", "study:review", resume="resume_review"),
    Route("analyse", "study:analyse_game"),
    Route("analyse_position", "study:analyse_position"),
    Route("mistake", "study:show_mistakes", resume="resume_mistake"),
    # Lessons and puzzles
    Route("tutorial", "course:start_tutorial", resume="resume_tutorial"),
    Route("first_lesson", "course:first_lesson"),
    Route("strategy", "course:show_strategy"),
    Route("practise", "course:practise"),
    Route("publish_puzzle", "course:publish"),
    Route("puzzle_link", "course:open_link", resume="resume_link"),
    # Online play
    Route("start_online", "online:start"),
    Route("open_online", "online:open_game"),
    Route("check_connection", "online:check_connection"),
    Route("online_ticket", "online:open_ticket"),
    Route("friends", "online:show_friends"),
    Route("online_link", "online:open_link"),
    Route("connect", "online:load"),
    Route("set_notify", "online:set_notify"),
    Route("resume_search", "lobby:resume_search"),
    Route("block_stranger", "lobby:block"),
    # My devices
    Route("device_link", "devices:open_link"),
    Route("start_sync", "devices:start"),
    # Clubs
    Route("club_link", "clubs:open_link"),
    Route("follow_clubs", "clubs:follow"),
    # For the browser and for other programs
    Route("prepare_offline", "menu:prepare_offline"),
    Route("allow_engine", "menu:allow_engine"),
    Route("api", "embed:publish", download="first"),
    Route("api_invite", "online:invite_by_call"),
    Route("api_is_connecting", "online:is_connecting"),
)
