"""The menu, the list of keys, and offline play."""

from web.features.menu.dialog import Menu

create = Menu
