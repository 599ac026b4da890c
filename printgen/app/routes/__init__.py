"""One module of routes for each screen."""

from printgen.app.routes import cast, frame, mail, pages, play, print_settings, printing, write

EVENT_ROUTES = (
    frame.routes,
    write.routes,
    play.routes,
    cast.routes,
    mail.routes,
    pages.routes,
    printing.routes,
    print_settings.routes,
)
