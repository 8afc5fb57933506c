"""Start-up in a browser."""

from web.platform.browser import Platform
from web.screens.opening import open_page

open_page(Platform())
