"""The routes of every screen."""

from printgen.app import frame_routes, problem_routes
from printgen.app.pages import routes as pages
from printgen.app.pages import site_routes
from printgen.app.play import routes as play
from printgen.app.players import casting_routes, mail_routes
from printgen.app.printing import fault_routes, settings_routes
from printgen.app.printing import routes as printing
from printgen.app.reviewing import routes as reviewing
from printgen.app.start import routes as start
from printgen.app.tonight import routes as tonight
from printgen.app.write import prose_routes, sequel_routes
from printgen.app.write import routes as write

START_ROUTES, SITE_ROUTES = start.routes, site_routes.routes
EVENT_ROUTES = (
    frame_routes.routes,
    problem_routes.routes,
    reviewing.routes,
    write.routes,
    sequel_routes.routes,
    prose_routes.routes,
    play.routes,
    casting_routes.routes,
    mail_routes.routes,
    pages.routes,
    printing.routes,
    settings_routes.routes,
    fault_routes.routes,
    tonight.routes,
)
