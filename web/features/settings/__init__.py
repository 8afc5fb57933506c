"""The settings."""

from web.features.settings.form import SettingsForm

create = SettingsForm
