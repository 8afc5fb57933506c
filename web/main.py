"""Start-up in a browser."""

from web.boot import open_page
from web.platform.browser import Platform

context = open_page(Platform())
