#include "monkey/rith-window-manager.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>

static void
set_property (Display *server, Window window, const char *name, Atom type, XID value)
{
  XChangeProperty (server, window, XInternAtom (server, name, False), type, 32, PropModeReplace,
                   (const guchar *) &value, 1);
}

void
rith_announce_window_manager (void)
{
  Display *server = XOpenDisplay (NULL);
  Window root = XDefaultRootWindow (server);
  Window manager = XCreateSimpleWindow (server, root, 0, 0, 1, 1, 0, 0, 0);

  set_property (server, root, "_NET_SUPPORTING_WM_CHECK", XA_WINDOW, manager);
  set_property (server, manager, "_NET_SUPPORTING_WM_CHECK", XA_WINDOW, manager);
  set_property (server, root, "_NET_SUPPORTED", XA_ATOM,
                XInternAtom (server, "_NET_WM_MOVERESIZE", False));
  XSetCloseDownMode (server, RetainPermanent);
  XCloseDisplay (server);
}
